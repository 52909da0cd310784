// The parts of a report that follow from its ranking alone, as in Comparison.java.
/* exported compare */

/**
 * @typedef {object} Estimate
 * @property {number} figure NaN where nothing can do the job
 * @property {Prose[]} lines the answer's sentence, then its caveats
 * @property {Label} [pricedOn]
 * @property {{intro: Prose, sections: WorkedSection[]}} working
 * @property {RankedRow[]} rows
 * @property {Label[]} providers those of the rows
 * @property {string[]} leftOut the GPUs that were excluded, with their reasons
 * @property {string} nearestMiss the reason for the one that came nearest; empty where none was
 */

/**
 * @param {Evaluation} scenario
 * @param {Offer[]} offers
 * @param {string} featuredGpu the GPU for the worked steps; empty for the headline's
 * @returns {Estimate}
 */
function compare(scenario, offers, featuredGpu) {
  const { rows, exclusions } = rank(scenario, offers);
  const outcomes = rows.map((row) => row.outcome);
  const headline = rows.find((row) => row.isHeadline);
  const featured = bestOf(outcomes.filter(({ offer }) => offer.labels.gpu?.text === featuredGpu));
  const miss = exclusions.length ? nearestOf(exclusions, scenario.model.capacity) : undefined;
  const leftOut = reasonsLeftOut(exclusions, outcomes);
  return {
    figure: headline?.outcome.objective ?? NaN,
    lines: headline ? answerLines(headline, outcomes) : [[scenario.model.noAnswer]],
    pricedOn: headline?.outcome.offer.labels.observed_on,
    working: workingOf(featured ?? headline?.outcome, miss),
    rows,
    providers: outcomes.flatMap(({ offer }) => offer.labels.provider ?? []),
    leftOut,
    nearestMiss: miss ? about(leftOut.length > 1 ? subjectOf(miss.offer) : "", reasonOf(miss)) : "",
  };
}

/**
 * @param {RankedRow} headline
 * @param {Outcome[]} outcomes
 * @returns {Prose[]}
 */
function answerLines({ rank, outcome }, outcomes) {
  const { evaluation } = outcome;
  const { answer, passedOver, asides } = evaluation.model;
  const lines = answer
    .filter(({ condition }) => evaluation.holds(condition))
    .map((sentence) => sayOf(sentence, outcome));
  if (tagsOf(outcome).length) lines.push(["Note on this row: ", gapOf("tags", outcome), "."]);
  if (rank > 1) lines.push(sayOf(passedOver, outcomes[0]));
  for (const aside of asides.filter((each) => evaluation.holds(each.headline))) {
    const other = bestOf(outcomes.filter((row) => row.evaluation.holds(aside.other)));
    if (other?.evaluation.holds(aside.sentence.condition)) {
      const warning = other.demerits ? [" But note: ", gapOf("warnings", other), "."] : [];
      lines.push([...sayOf(aside.sentence, other), ...warning]);
    }
  }
  return lines;
}

/**
 * @param {Outcome | undefined} row
 * @param {Exclusion | undefined} miss
 * @returns {Estimate["working"]}
 */
function workingOf(row, miss) {
  if (row) {
    const name = nameOf(row.offer);
    const intro = name.length ? ["Worked for ", ...name, "."] : [];
    return { intro, sections: workedSections(row.evaluation) };
  }
  if (!miss) return { intro: [], sections: [] };
  const { name, gpu } = miss.offer.labels;
  const intro = ["Worked for ", name ?? gpu ?? "", ", which comes nearest."];
  return { intro, sections: workedSections(miss.evaluation) };
}

/**
 * The first of those that met the most requirements, then (if asked) have the most memory, then
 * got furthest in the search.
 * @param {Exclusion[]} misses at least one
 * @param {number} [capacity] the slot of the memory
 */
function nearestOf(misses, capacity) {
  /** @type {(a: Exclusion, b: Exclusion, slot: number | undefined) => number} */
  const by = (a, b, slot) =>
    slot === undefined ? 0 : compareNumbers(a.evaluation.value(slot), b.evaluation.value(slot));
  const variable = misses[0].evaluation.model.search?.variable;
  return misses.reduce((a, b) =>
    (a.unmet - b.unmet || by(a, b, capacity) || by(a, b, variable)) >= 0 ? a : b,
  );
}

/** @param {Offer} offer */
function subjectOf({ labels }) {
  return (labels.gpu ?? labels.name)?.text ?? "";
}

/**
 * Each reason, after the GPUs for which it is the nearest miss.
 * @param {Exclusion[]} exclusions
 * @param {Outcome[]} outcomes
 */
function reasonsLeftOut(exclusions, outcomes) {
  const ranked = new Set(outcomes.map(({ offer }) => subjectOf(offer)));
  /** @type {Map<string, string[]>} */
  const byReason = new Map();
  for (const subject of [...new Set(exclusions.map(({ offer }) => subjectOf(offer)))].sort()) {
    const miss = nearestOf(exclusions.filter(({ offer }) => subjectOf(offer) === subject));
    const reason = (ranked.has(subject) ? "Some offers only. " : "") + reasonOf(miss);
    byReason.set(reason, [...(byReason.get(reason) ?? []), subject]);
  }
  return [...byReason].map(([reason, subjects]) => about(subjects.join(", "), reason));
}

/** @param {Exclusion} miss */
function reasonOf({ evaluation, unmet }) {
  return evaluation.say(evaluation.model.requirements[unmet].reason);
}

/**
 * @param {string} subject empty where a scenario compares nothing
 * @param {string} reason
 */
function about(subject, reason) {
  return subject ? `${subject}: ${reason}` : reason;
}
