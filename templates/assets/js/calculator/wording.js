// Turns a ranking's rows into words, as Wording.java and Disclosure.java do.
/* exported sayOf, nameOf, tagsOf, gapOf, tiedAmong, disclosureOf */

/**
 * @typedef {(string | Label)[]} Prose a provider stays a label, so that it keeps its tie
 * @typedef {{words: string, meaning: string, isWarning: boolean}} Tag
 */

/**
 * @param {Outcome} row
 * @returns {Tag[]}
 */
function tagsOf({ evaluation }) {
  return evaluation.model.tags
    .filter(({ condition }) => evaluation.holds(condition))
    .map(({ words, meaning, demerits }) => ({
      words: evaluation.say(words),
      meaning,
      isWarning: demerits > 0,
    }));
}

/**
 * What fills a gap in a sentence about a row.
 * @param {Gap} gap
 * @param {Outcome} row
 * @returns {string | Label}
 */
function gapOf(gap, row) {
  const { evaluation } = row;
  if (typeof gap === "number") {
    const { quantities, units } = evaluation.model;
    if (units[quantities[gap].unit].style === "TRUTH") return evaluation.holds(gap) ? "yes" : "no";
    return evaluation.print(gap, READING_DIGITS);
  }
  if (gap === "tags" || gap === "warnings") {
    const tags = tagsOf(row).filter((tag) => tag.isWarning || gap === "tags");
    return tags.map((tag) => tag.words).join("; ");
  }
  return row.offer.labels[gap] ?? "";
}

/**
 * @param {Sentence} sentence
 * @param {Outcome} row
 * @returns {Prose}
 */
function sayOf({ literals, slots }, row) {
  return [literals[0], ...slots.flatMap((gap, i) => [gapOf(gap, row), literals[i + 1]])];
}

/**
 * "L40S at RunPod", or the offer's own name; empty where a scenario compares nothing.
 * @param {Offer} offer
 * @returns {Prose}
 */
function nameOf({ labels }) {
  const what = labels.name ?? labels.gpu;
  if (labels.provider) return [what ?? "", " at ", labels.provider];
  return what ? [what] : [];
}

/**
 * Each provider with a tie, or with none declared, in order of name.
 * @param {Label[]} providers
 */
function tiedAmong(providers) {
  const byName = new Map(providers.filter(({ tie }) => tie).map((each) => [each.words, each]));
  return [...byName].sort(([a = ""], [b = ""]) => (a < b ? -1 : 1)).map(([, each]) => each);
}

/**
 * Names every tie, or says that there is none. Empty where no provider is named.
 * @param {Label[]} providers
 * @returns {Prose}
 */
function disclosureOf(providers) {
  if (!providers.length) return [];
  const tied = tiedAmong(providers);
  if (!tied.length) return ["The publisher has no commercial tie to any provider named here."];
  const list = tied.flatMap((each, i) => [
    i === 0 ? "" : i === tied.length - 1 ? " and " : ", ",
    each,
  ]);
  return ["Ties to the publisher, which never affect the order: ", ...list, "."];
}
