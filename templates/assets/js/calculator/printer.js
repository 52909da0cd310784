// Prints an evaluation as step-by-step arithmetic, as Branches.java and Printer.java do.
/* exported workedSections, capitalised */

/**
 * @typedef {object} WorkedStep
 * @property {string} title
 * @property {string} formula in words; empty where the step only states a value
 * @property {string} numbers
 * @property {string} result
 * @property {string[]} notes
 * @typedef {{title: string, steps: WorkedStep[]}} WorkedSection
 */

const ATOM = 5;

/** @type {Record<string, [number, (a: string, b: string) => string]>} precedence and form */
const NOTATION = {
  AND: [0, (a, b) => `${a} and ${b}`],
  OR: [0, (a, b) => `${a} or ${b}`],
  BELOW: [1, (a, b) => `${a} < ${b}`],
  AT_MOST: [1, (a, b) => `${a} ≤ ${b}`],
  EQUAL: [1, (a, b) => `${a} is ${b}`],
  ADD: [2, (a, b) => `${a} + ${b}`],
  SUBTRACT: [2, (a, b) => `${a} − ${b}`],
  MULTIPLY: [3, (a, b) => `${a} × ${b}`],
  DIVIDE: [3, (a, b) => `${a} ÷ ${b}`],
  POWER: [4, (a, b) => `${a} ^ ${b}`],
  MIN: [ATOM, (a, b) => `the lesser of (${a}; ${b})`],
  MAX: [ATOM, (a, b) => `the greater of (${a}; ${b})`],
  CEIL: [ATOM, (a) => `round up (${a})`],
  FLOOR: [ATOM, (a) => `round down (${a})`],
  KNOWN: [ATOM, (a) => `known (${a})`],
  NOT: [ATOM, (a) => `not (${a})`],
};

/** @param {string} words */
function capitalised(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * Only the branches taken, and each step once.
 * @param {Evaluation} evaluation
 * @returns {WorkedSection[]}
 */
function workedSections(evaluation) {
  const { quantities, sections } = evaluation.model;
  /** @type {Set<number>} */
  const shown = new Set();

  /**
   * A step that only passes a value on is shown if it is a goal or has something to say.
   * @param {Formula} part
   * @param {boolean} isGoal
   * @returns {WorkedStep[]}
   */
  function show(part, isGoal) {
    if (Array.isArray(part)) return operandsOf(part).flatMap((operand) => show(operand, false));
    if (typeof part !== "number" || shown.has(part)) return [];
    const { words, formula, notes = [] } = quantities[part];
    if (formula === undefined) return [];
    shown.add(part);
    const taken = branchesTaken(formula, evaluation);
    const steps = show(taken, false);
    const said = notes.filter((note) => evaluation.holds(note.condition));
    const isArithmetic = Array.isArray(taken);
    if (isArithmetic || isGoal || said.length) {
      /** @param {(slot: number) => string} naming */
      const written = (naming) =>
        isArithmetic ? writeFormula(taken, evaluation.model, naming) : "";
      steps.push({
        title: capitalised(words),
        formula: written((slot) => quantities[slot].words),
        numbers: written((slot) => evaluation.print(slot, OPERAND_DIGITS)),
        result: evaluation.print(part, RESULT_DIGITS),
        notes: said.map((note) => evaluation.say(note)),
      });
    }
    return steps;
  }

  return sections
    .filter(({ shownWhen }) => evaluation.holds(shownWhen))
    .map(({ title, goals }) => ({ title, steps: goals.flatMap((goal) => show(goal, true)) }))
    .filter(({ steps }) => steps.length);
}

/** @param {Operation} operation */
function operandsOf([, ...operands]) {
  return operands;
}

/**
 * The formula with every choice made, and with no "+ nothing" or "× one" left in it.
 * @param {Formula} part
 * @param {Evaluation} evaluation
 * @returns {Formula}
 */
function branchesTaken(part, evaluation) {
  /** @type {(choice: Formula) => Formula} */
  const chosen = (choice) =>
    Array.isArray(choice) && choice[0] === "IF"
      ? chosen(evaluation.holds(choice[1]) ? choice[2] : choice[3])
      : choice;

  if (typeof part === "number") {
    const { formula } = evaluation.model.quantities[part];
    const end = Array.isArray(formula) ? chosen(formula) : part;
    return isNeutral(end, 0) || isNeutral(end, 1) ? end : part;
  }
  if (!Array.isArray(part)) return part;
  const operator = part[0];
  if (operator === "IF") return branchesTaken(chosen(part), evaluation);
  const operands = operandsOf(part).map((operand) => branchesTaken(operand, evaluation));
  const [a, b] = operands;
  if (operator === "COUNT") return a;
  if (operator === "ADD" && isNeutral(a, 0)) return b;
  if (operator === "MULTIPLY" && isNeutral(a, 1)) return b;
  if ((operator === "ADD" || operator === "SUBTRACT") && isNeutral(b, 0)) return a;
  if ((operator === "MULTIPLY" || operator === "DIVIDE") && isNeutral(b, 1)) return a;
  return [operator, ...operands];
}

/**
 * @param {Formula} part
 * @param {0 | 1} value
 */
function isNeutral(part, value) {
  return typeof part === "object" && "neutral" in part && part.value === value;
}

/**
 * @param {Formula} part
 * @param {CostModel} model
 * @param {(slot: number) => string} naming
 * @returns {string}
 */
function writeFormula(part, model, naming) {
  if (typeof part === "number") return naming(part);
  if (!Array.isArray(part))
    return withUnit(Number(part.value), model.units[part.unit], OPERAND_DIGITS);
  const [level, form] = NOTATION[part[0]];
  const [a, b] = operandsOf(part).map((operand, i) => {
    const text = writeFormula(operand, model, naming);
    const inner = Array.isArray(operand) ? NOTATION[operand[0]][0] : ATOM;
    const isBracketed = level !== ATOM && (inner < level || (i > 0 && inner === level));
    return isBracketed ? `(${text})` : text;
  });
  return form(a, b);
}
