// What the reader has typed and chosen, checked as `estimate --set` checks it, and kept in the URL.
/* exported Inputs */

class Inputs {
  /** @type {Map<string, string>} */
  #texts = new Map();

  /** @param {Scenario} scenario */
  constructor(scenario) {
    this.scenario = scenario;
    this.reset();
  }

  reset() {
    this.#texts = new Map(this.scenario.controls.map(({ key, published }) => [key, published]));
  }

  /** @param {string} key */
  text(key) {
    return this.#texts.get(key) ?? "";
  }

  /**
   * Giving a key a value empties its rivals.
   * @param {string} key
   * @param {string} typed
   */
  set(key, typed) {
    const text = typed.trim();
    this.#texts.set(key, text);
    if (text) this.scenario.rivalsOf(key).forEach((rival) => this.#texts.set(rival, ""));
  }

  /** Every control's value, or else what is wrong with it. */
  read() {
    /** @type {Map<string, number>} */
    const values = new Map();
    /** @type {Map<string, string>} */
    const problems = new Map();
    for (const control of this.scenario.controls) {
      const text = this.text(control.key);
      const value = (text ? undefined : this.#gap(control)) ?? valueOfText(control, text);
      if (typeof value === "string") problems.set(control.key, value);
      else values.set(control.key, value);
    }
    return { values, problems };
  }

  /** The controls that no longer have their published values. 1B and 1e9 are the same. */
  changed() {
    return this.scenario.controls.filter(
      (control) =>
        !Object.is(
          valueOfText(control, this.text(control.key)),
          valueOfText(control, control.published),
        ),
    );
  }

  /**
   * Whether a chosen model, or the like, makes this key needless.
   * @param {string} key
   */
  isReplaced(key) {
    const rivals = this.scenario.rivalsOf(key);
    return this.scenario.controls.some(
      (each) => each.isPicker && rivals.includes(each.key) && this.text(each.key),
    );
  }

  /** @param {string} address whose query has keys and values as `--set` takes them */
  readAddress(address) {
    for (const [key, text] of new URL(address).searchParams) {
      if (this.#texts.has(key)) this.set(key, text);
    }
  }

  /** @param {string} address whose other parameters, and whose fragment, are kept */
  writeAddress(address) {
    const url = new URL(address);
    this.scenario.controls.forEach(({ key }) => url.searchParams.delete(key));
    this.changed().forEach(({ key }) => url.searchParams.set(key, this.text(key)));
    return url.href;
  }

  /**
   * Why a control may not be left empty; nothing where it may.
   * @param {Control} control
   */
  #gap({ key, optional, published, isPicker }) {
    const { controls, form } = this.scenario;
    const rivals = controls.filter((each) => this.scenario.rivalsOf(key).includes(each.key));
    if (rivals.some((rival) => this.text(rival.key)) || (isPicker && optional)) return undefined;
    const pair = form.rivals.find(({ keys, required }) => required && keys.includes(key));
    const other = rivals.find((rival) => pair?.keys.includes(rival.key));
    if (other) return `Give this or the ${other.words.toLowerCase()}.`;
    return published && (!optional || pair)
      ? `This needs a value. The published one is ${published}.`
      : undefined;
  }
}

/**
 * @param {Control} control
 * @param {string} text
 * @returns {number | string} NaN for a blank; the message for a bad value
 */
function valueOfText({ number, choices = [] }, text) {
  if (!text) return NaN;
  if (number) return readNumber(text, number);
  const index = choices.findIndex((choice) => choice.toLowerCase() === text.toLowerCase());
  return index < 0 ? `“${text}” is not one of the choices.` : index;
}
