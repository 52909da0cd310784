// Evaluates a worksheet, as Operator.java and Evaluation.java do. Unknown is NaN; true is 1.
/* exported Evaluation, OverflowError, power */

const LARGEST_EXPONENT = 1200;

/** @type {Record<string, (a: number, b: number) => number>} */
const OPERATORS = {
  ADD: (a, b) => a + b,
  SUBTRACT: (a, b) => a - b,
  MULTIPLY: (a, b) => a * b,
  DIVIDE: (a, b) => (b === 0 ? NaN : a / b),
  MIN: (a, b) => Math.min(a, b),
  MAX: (a, b) => Math.max(a, b),
  CEIL: (a) => Math.ceil(a - tolerance(a)) + 0,
  FLOOR: (a) => Math.floor(a + tolerance(a)),
  POWER: power,
  COUNT: (a) => a,
  BELOW: (a, b) => Number(a < b),
  AT_MOST: (a, b) => Number(a <= b),
  EQUAL: (a, b) => Number(a === b),
  KNOWN: (a) => Number(!Number.isNaN(a)),
  NOT: (a) => Number(a !== 1),
};

/** @param {number} value */
function tolerance(value) {
  return Math.min(Math.abs(value) * 1e-9, 1e-6);
}

/**
 * By multiplying, since `**` and Java's `pow` differ in the last digit.
 * @param {number} base
 * @param {number} exponent
 */
function power(base, exponent) {
  if (!Number.isInteger(exponent) || exponent < 0 || exponent > LARGEST_EXPONENT) return NaN;
  let product = 1;
  for (let factor = 0; factor < exponent; factor++) product *= base;
  return product;
}

class OverflowError extends Error {}

/** A worksheet with its inputs filled in. Steps are worked out when asked for, and kept. */
class Evaluation {
  /**
   * @param {CostModel} model
   * @param {Map<string | undefined, number>} slots of the inputs, by name
   * @param {Float64Array} values
   */
  constructor(model, slots, values) {
    this.model = model;
    this.slots = slots;
    this.values = values;
    this.done = new Uint8Array(values.length);
  }

  /** @param {CostModel} model */
  static blank(model) {
    const slots = new Map(model.quantities.map(({ name }, slot) => [name, slot]));
    return new Evaluation(model, slots, new Float64Array(model.quantities.length).fill(NaN));
  }

  /**
   * A copy with more inputs set. Later facts override earlier ones.
   * @param {Facts[]} facts
   */
  given(facts) {
    const values = this.values.slice();
    for (const some of facts) {
      for (const name in some) {
        const slot = this.slots.get(name);
        if (slot !== undefined) values[slot] = some[name];
      }
    }
    return new Evaluation(this.model, this.slots, values);
  }

  /**
   * A copy with one input changed.
   * @param {number} slot
   * @param {number} value
   */
  with(slot, value) {
    return new Evaluation(this.model, this.slots, this.values.with(slot, value));
  }

  /**
   * @param {Formula} formula
   * @returns {number}
   */
  value(formula) {
    if (typeof formula === "number") return this.#quantity(formula);
    if (!Array.isArray(formula)) return Number(formula.value);
    const a = this.value(formula[1]);
    switch (formula[0]) {
      case "IF":
        return this.value(a === 1 ? formula[2] : formula[3]);
      case "AND":
        return Number(a === 1 && this.holds(formula[2]));
      case "OR":
        return Number(a === 1 || this.holds(formula[2]));
      default:
        return OPERATORS[formula[0]](a, formula.length > 2 ? this.value(formula[2]) : 0);
    }
  }

  /** @param {Formula} condition */
  holds(condition) {
    return this.value(condition) === 1;
  }

  /**
   * A quantity with its unit, or the word that was chosen.
   * @param {number} slot
   * @param {number} digits
   */
  print(slot, digits) {
    const { choices, unit } = this.model.quantities[slot];
    const value = this.value(slot);
    return choices?.[value] ?? withUnit(value, this.model.units[unit], digits);
  }

  /** @param {Sentence} sentence one with no label among its slots */
  say({ literals, slots }) {
    const values = slots.map((slot) => this.print(Number(slot), READING_DIGITS));
    return String.raw({ raw: literals }, ...values);
  }

  /** @param {number} slot */
  #quantity(slot) {
    if (!this.done[slot]) {
      const { formula, words } = this.model.quantities[slot];
      if (formula !== undefined) {
        const value = this.value(formula);
        if (Math.abs(value) === Infinity) {
          throw new OverflowError(`The ${words} is too large to work out.`);
        }
        this.values[slot] = value;
      }
      this.done[slot] = 1;
    }
    return this.values[slot];
  }
}
