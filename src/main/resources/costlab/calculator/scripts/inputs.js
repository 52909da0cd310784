// How the reader's inputs differ from the published ones, and the address that says so.
/* exported Inputs, itemsOf */

class Inputs {
  /** @type {Map<string, string>} */
  #changes = new Map();

  /** @type {string[]} keys in the address that name no input, and are not the host's own */
  unused = [];

  /**
   * @param {Control[]} controls
   * @param {Record<string, string>} stated
   */
  constructor(controls, stated) {
    this.controls = new Map(controls.map((control) => [control.key, control]));
    this.stated = new Map(Object.entries(stated));
  }

  get areChanged() {
    return this.#changes.size > 0;
  }

  /** @param {Control} control */
  isChanged(control) {
    return this.text(control) !== this.#published(control);
  }

  /** @param {Control} control */
  text(control) {
    if (control.rivals.some((rival) => this.#changes.get(rival))) return "";
    return this.#changes.get(control.key) ?? this.#published(control);
  }

  /**
   * Giving a key a value removes its rivals, as the engine then does too.
   * @param {Control} control
   * @param {string} typed
   */
  set(control, typed) {
    const text = control.isList ? itemsOf(typed).join(", ") : typed.trim();
    if (text) control.rivals.forEach((rival) => this.#withdraw(rival));
    if (text === this.#published(control)) this.#changes.delete(control.key);
    else this.#changes.set(control.key, text);
  }

  reset() {
    this.#changes.clear();
  }

  /** @returns {[string, string][]} keys and values, as `--set` takes them */
  changes() {
    return [...this.#changes].map(([key, text]) => [
      key,
      this.controls.get(key)?.isList && text.includes(",") ? `[${text}]` : text,
    ]);
  }

  /** @param {string} address */
  readAddress(address) {
    this.reset();
    this.unused = [];
    for (const [key, text] of new URL(address).searchParams) {
      const control = this.#named(key);
      if (control) this.set(control, text);
      else if (text && !/^utm_|clid$|^(ref|theme)$/.test(key)) this.unused.push(key);
    }
  }

  /**
   * @param {string} address whose other parameters, and whose fragment, are kept
   * @param {string} ownKey one that the page at the address is to keep as it has it
   */
  writeAddress(address, ownKey = "") {
    const url = new URL(address);
    const kept = [ownKey, ...(this.controls.get(ownKey)?.rivals ?? [])];
    for (const key of [...url.searchParams.keys()]) {
      if (this.#named(key)) url.searchParams.delete(key);
    }
    for (const [key, text] of this.changes()) {
      if (!kept.includes(key)) url.searchParams.set(key, text);
    }
    return url.href;
  }

  /**
   * What a reader's value had replaced stays away, or a published size would pass for their model's.
   * @param {string} key
   */
  #withdraw(key) {
    if (this.#changes.get(key)) {
      const replaced = this.controls.get(key)?.rivals.filter((rival) => this.stated.has(rival));
      replaced?.forEach((rival) => this.#changes.set(rival, ""));
    }
    this.#changes.delete(key);
  }

  /**
   * A key may hold a provider's name, which is matched whatever its case and punctuation.
   * @param {string} key
   */
  #named(key) {
    /** @param {string} name */
    const bare = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    return (
      this.controls.get(key) ?? [...this.controls.values()].find((each) => bare(each.key) === bare(key))
    );
  }

  /**
   * A box shows its default as a hint, but a choice has it chosen.
   * @param {Control} control
   */
  #published({ key, choices, byDefault }) {
    return this.stated.get(key) ?? (choices.length ? byDefault : "");
  }
}

/** @param {string} list such as "[spot, on-demand]", with or without its brackets */
function itemsOf(list) {
  return list
    .replace(/^\s*\[|\]\s*$/g, "")
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}
