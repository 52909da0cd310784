// Searches and ranks, as Ranker.java does. Nothing here reads a label, so no tie can move a row.
/* exported rank, bestOf, compareNumbers */

/**
 * @typedef {{group: number, labels: Record<string, Label | undefined>, facts: Facts[]}} Offer
 * @typedef {{offer: Offer, evaluation: Evaluation, objective: number, demerits: number}} Outcome
 * @typedef {{offer: Offer, evaluation: Evaluation, unmet: number}} Exclusion
 * @typedef {{rank: number, isHeadline: boolean, outcome: Outcome}} RankedRow
 * @typedef {{rows: RankedRow[], exclusions: Exclusion[]}} Ranking
 */

/** Objectives closer than this, in proportion, differ only by the order of their arithmetic. */
const EQUAL_WITHIN = 1e-9;

/**
 * @param {Evaluation} scenario with the scenario's own inputs and no offer's
 * @param {Offer[]} offers
 * @returns {Ranking}
 */
function rank(scenario, offers) {
  /** @type {Map<number, Outcome[]>} */
  const groups = new Map();
  /** @type {Exclusion[]} */
  const exclusions = [];
  for (const offer of offers) {
    const { outcomes, nearest } = searchOffer(offer, scenario.given(offer.facts));
    groups.set(offer.group, [...(groups.get(offer.group) ?? []), ...outcomes]);
    if (!outcomes.length && nearest) exclusions.push(nearest);
  }
  const { model } = scenario;
  const places = placesOf(
    [...groups.values()].flatMap((group) => representatives(group, model)),
    model,
  );
  const headline = bestOf(places.flat());
  /** @type {RankedRow[]} */
  const rows = [];
  for (const place of places) {
    const rank = Number.isNaN(place[0].objective) ? NaN : rows.length + 1;
    rows.push(...place.map((outcome) => ({ rank, isHeadline: outcome === headline, outcome })));
  }
  return { rows, exclusions };
}

/**
 * Every way in which an offer can do the job, and the failed try that came nearest.
 * @param {Offer} offer
 * @param {Evaluation} start
 */
function searchOffer(offer, start) {
  const { search, requirements } = start.model;
  let evaluation = search ? start.with(search.variable, start.value(search.first)) : start;
  /** @type {Outcome[]} */
  const preferred = [];
  /** @type {Outcome[]} */
  const others = [];
  /** @type {Exclusion | undefined} */
  let nearest;
  for (let tries = 0; tries < (search?.mostTries ?? 1); tries++) {
    const unmet = requirements.findIndex(({ condition }) => !evaluation.holds(condition));
    if (unmet < 0) {
      const kept = !search || evaluation.holds(search.preferred) ? preferred : others;
      kept.push(outcomeOf(offer, evaluation));
    } else if (unmet >= (nearest?.unmet ?? 0)) {
      nearest = { offer, evaluation, unmet };
    }
    if (!search || evaluation.holds(search.done)) break;
    evaluation = evaluation.with(search.variable, evaluation.value(search.next));
  }
  return { outcomes: preferred.length ? preferred : others, nearest };
}

/**
 * @param {Offer} offer
 * @param {Evaluation} evaluation
 * @returns {Outcome}
 */
function outcomeOf(offer, evaluation) {
  const demerits = evaluation.model.tags
    .filter((tag) => tag.demerits > 0 && evaluation.holds(tag.condition))
    .reduce((sum, tag) => sum + tag.demerits, 0);
  return { offer, evaluation, objective: evaluation.value(evaluation.model.objective), demerits };
}

/**
 * A group's best outcome and, where that would be passed over, the best that would not.
 * @param {Outcome[]} group
 * @param {CostModel} model
 */
function representatives(group, model) {
  const places = placesOf(group, model);
  const both = new Set([bestOf(places[0] ?? []), bestOf(places.flat())]);
  return [...both].filter((outcome) => outcome !== undefined);
}

/**
 * Outcomes from best to worst, those of equal objective together and by their tie-breaks.
 * @param {Outcome[]} outcomes
 * @param {CostModel} model
 */
function placesOf(outcomes, { highestFirst, tieBreaks }) {
  const sign = highestFirst ? -1 : 1;
  /** @type {Outcome[][]} */
  const places = [];
  for (const outcome of outcomes.toSorted((a, b) =>
    compareNumbers(sign * a.objective, sign * b.objective),
  )) {
    const place = places.at(-1);
    const leader = place?.[0].objective ?? NaN;
    if (place && Math.abs(leader - outcome.objective) <= EQUAL_WITHIN * Math.abs(leader)) {
      place.push(outcome);
    } else {
      places.push([outcome]);
    }
  }
  /** @type {(a: Outcome, b: Outcome) => number} */
  const byTieBreaks = (a, b) =>
    tieBreaks.reduce(
      (order, slot) => order || compareNumbers(a.evaluation.value(slot), b.evaluation.value(slot)),
      0,
    );
  return places.map((place) => place.sort(byTieBreaks));
}

/**
 * The first of those with the fewest demerits.
 * @param {Outcome[]} inOrder
 * @returns {Outcome | undefined}
 */
function bestOf(inOrder) {
  return inOrder.reduce(
    (best, next) => (next.demerits < best.demerits && !Number.isNaN(next.objective) ? next : best),
    inOrder[0],
  );
}

/**
 * As Java's Double.compare: −0 comes before 0, and NaN last.
 * @param {number} a
 * @param {number} b
 */
function compareNumbers(a, b) {
  if (Object.is(a, b)) return 0;
  return a < b || Number.isNaN(b) || (a === b && Object.is(a, -0)) ? -1 : 1;
}
