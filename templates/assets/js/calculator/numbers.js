// Numbers as readers see them, digit for digit as Numbers.java writes them.
/* exported READING_DIGITS, RESULT_DIGITS, OPERAND_DIGITS, withUnit, bare */

const READING_DIGITS = 3;
const RESULT_DIGITS = 5;
const OPERAND_DIGITS = 6;

/**
 * The number and its unit's words: "298 GPU-hours".
 * @param {number} value
 * @param {Unit} unit
 * @param {number} digits
 */
function withUnit(value, unit, digits) {
  const number = bare(value, unit, digits);
  const words = number === "1" ? unit.singular : unit.plural;
  return !words || Number.isNaN(value) ? number : `${number} ${words}`;
}

/**
 * The number alone: "298", "$2.59", "35%".
 * @param {number} value
 * @param {Unit} unit
 * @param {number} digits
 * @returns {string}
 */
function bare(value, unit, digits) {
  if (Number.isNaN(value)) return "unknown";
  if (value < 0) return `−${bare(-value, unit, digits)}`;
  switch (unit.style) {
    case "PLAIN":
      return plain(value, digits, 0);
    case "LARGE":
      return large(value, digits);
    case "MONEY":
      return `$${plain(value, digits, 2)}`;
    case "PERCENT":
      return `${plain(value * 100, digits, 0)}%`;
    case "TRUTH":
      return value === 0 ? "no" : "yes";
  }
}

/**
 * @param {number} value
 * @param {number} digits
 */
function large(value, digits) {
  if (value < 1e6 || value >= 1e15) return plain(value, digits, 0);
  const thousands = Math.floor(magnitude(value) / 3);
  const scale = ["million", "billion", "trillion"][thousands - 2];
  return `${plain(value / power(10, 3 * thousands), digits, 0)} ${scale}`;
}

/**
 * @param {number} value
 * @param {number} digits
 * @param {number} cents the fewest decimals of a fraction
 * @returns {string}
 */
function plain(value, digits, cents) {
  if (value === 0) return "0";
  if (value >= 1e15 || value < 1e-6) return scientific(value, digits);
  let decimals = Math.max(0, digits - 1 - magnitude(value));
  if (decimals > 0) decimals = Math.max(decimals, cents);
  const one = power(10, decimals);
  let scaled = Math.round(value * one);
  const fewest = scaled % one === 0 && scaled / one >= 100 ? 0 : cents;
  while (decimals > fewest && scaled % 10 === 0) {
    scaled /= 10;
    decimals--;
  }
  const text = String(scaled).padStart(decimals + 1, "0");
  const whole = text.slice(0, text.length - decimals).replace(/\B(?=(\d{3})+$)/g, ",");
  return decimals > 0 ? `${whole}.${text.slice(-decimals)}` : whole;
}

/**
 * @param {number} value
 * @param {number} digits
 */
function scientific(value, digits) {
  const exponent = magnitude(value);
  const mantissa = exponent < 0 ? value * power(10, -exponent) : value / power(10, exponent);
  const raised = [...String(exponent)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");
  return `${plain(mantissa, digits, 0)} × 10${raised.join("")}`;
}

/**
 * The exponent of the leading digit: 2 for 298, −1 for 0.35.
 * @param {number} value
 */
function magnitude(value) {
  let exponent = 0;
  while (exponent < 308 && value >= power(10, exponent + 1)) exponent++;
  while (exponent <= 0 && exponent > -308 && value * power(10, -exponent) < 1) exponent--;
  return exponent;
}
