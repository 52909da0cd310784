// Values as people type them in a scenario file, by the rules of Quantities.java and NumberType.java.
/* exported readNumber, asTyped */

const DOLLARS = /(?:us\$|\$|usd)?/.source;
const QUANTITY = new RegExp(
  `^([-+−]?) ?${DOLLARS} ?(-?)([.,]?\\d(?:[\\d.,_ '’]*\\d)?\\.?)(?:e([-+]?\\d+))?` +
    ` *(%|percent|k|thousand|m|million|b|bn|billion|t|trillion)? ?${DOLLARS}$`,
);
const WELL_GROUPED = /^(?:(?:\d+(?:_\d+)*|[1-9]\d{0,2}([, '’])\d{3}(?:\1\d{3})*)(?:\.\d*)?|\.\d+)$/;
const SMALLEST_NORMAL = 2.2250738585072014e-308;

/** @type {Record<string, number>} powers of ten */
const SUFFIXES = {
  "%": -2,
  percent: -2,
  k: 3,
  thousand: 3,
  m: 6,
  million: 6,
  b: 9,
  bn: 9,
  billion: 9,
  t: 12,
  trillion: 12,
};

/**
 * @param {string} text not blank
 * @param {{unit: Unit, range: Bounds}} type
 * @returns {number | string} the number, or what is wrong and how to mend it
 */
function readNumber(text, { unit, range }) {
  const value = readQuantity(text);
  if (typeof value === "string") return value;
  const isShare = unit.style === "PERCENT";
  const hasPercentSign = text.endsWith("%");
  if (hasPercentSign && !isShare) return `This is not a percentage. It must be ${range.words}.`;
  if (isWithin(value, range)) return value;
  if (isShare && !hasPercentSign && isWithin(value / 100, range)) {
    return `${text} means ${bare(value, unit, OPERAND_DIGITS)}. Did you mean ${text}%?`;
  }
  return value > range.max && !isShare
    ? `This is more than the limit of ${bare(range.max, unit, OPERAND_DIGITS)}.`
    : `This must be ${range.words}.`;
}

/**
 * Suffixes move the decimal point before the text is read, so 35% is exactly 0.35.
 * @param {string} text
 * @returns {number | string}
 */
function readQuantity(text) {
  const plainText = text
    .toLowerCase()
    .replace(/\s/g, " ")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  const [, sign, innerSign, digits, exponent = "0", suffix] = QUANTITY.exec(plainText) ?? [];
  if (!digits || (sign && innerSign))
    return "Write a number such as 2.5, 1e9, 34B or 35%, with no unit.";
  if (!WELL_GROUPED.test(digits))
    return "Use a point for decimals, and commas only between thousands.";
  const places = BigInt(exponent) + BigInt(SUFFIXES[suffix] ?? 0);
  const size = Number(`${digits.replace(/[^\d.]/g, "")}e${places}`);
  if (size === Infinity || (size < SMALLEST_NORMAL && /[1-9]/.test(digits))) {
    return `This is too ${size > 1 ? "large" : "small"} to calculate with.`;
  }
  return /[-−]/.test(sign + innerSign) && size !== 0 ? -size : size;
}

/**
 * @param {number} value
 * @param {Bounds} range
 */
function isWithin(value, { min, includesMin, max, whole }) {
  return (
    (includesMin ? value >= min : value > min) &&
    value <= max &&
    (!whole || Number.isInteger(value))
  );
}

/**
 * Short text that reads back as exactly this value: 34B, 35%, 2048, 280,000.
 * @param {number} value
 * @param {Unit} unit
 */
function asTyped(value, { style }) {
  const [digits, exponent] = value.toExponential().split("e");
  const thousands = Math.floor(Number(exponent) / 3);
  const scale = style === "LARGE" ? ["M", "B", "T"][thousands - 2] : undefined;
  const [suffix, places] =
    style === "PERCENT" ? ["%", -2] : scale ? [scale, 3 * thousands] : ["", 0];
  const size = Number(`${digits}e${Number(exponent) - places}`);
  const text = (size < 1e4 ? size : size.toLocaleString("en")) + suffix;
  return readQuantity(text) === value ? text : String(value);
}
