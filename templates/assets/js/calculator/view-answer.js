// Redraws parts/answer.ftlh, and says that it is no longer the published answer.
/* exported answerView */

/**
 * @typedef {object} Live an estimate for the reader's own inputs
 * @property {Estimate} estimate
 * @property {string} changes those inputs, in words
 * @typedef {(live: Live | undefined) => void} View draws it, or else what was published
 */

/**
 * @param {CostModel} model
 * @returns {View}
 */
function answerView(model) {
  const unit = model.units[model.quantities[model.objective].unit];
  const [figure, unitWords, sentence, status, caveats] = [
    "figure strong",
    "unit",
    "sentence",
    "status",
    "caveats",
  ].map((part) => new Region(`#answer .answer-${part}`));
  const notice = element("p", { class: "yours", hidden: "hidden" });
  find("#answer").prepend(notice);

  return (live) => {
    notice.hidden = !live;
    if (!live) {
      [figure, unitWords, sentence, status, caveats].forEach((region) => region.show(undefined));
      return;
    }
    const { figure: value, lines, pricedOn, working } = live.estimate;
    const number = bare(value, unit, READING_DIGITS);
    notice.replaceChildren(
      element("b", {}, "For your inputs,"),
      ` not the published ones. ${live.changes}.`,
    );
    figure.show([number]);
    unitWords.show(prose([withUnit(value, unit, READING_DIGITS).slice(number.length).trim()]));
    sentence.show(prose(lines[0]));
    const date = pricedOn ? `, at prices of ${pricedOn.words}` : "";
    const isSaid = sentence.node.textContent.includes("not a quote");
    const isEstimate = pricedOn || working.sections.length;
    status.show(isSaid || !isEstimate ? [] : [`An estimate, not a quote${date}.`]);
    caveats.show(lines.slice(1).map((line) => element("li", {}, ...prose(line))));
  };
}
