// A page's scenario: what can be changed in it, and its estimate for any values of those.
/* exported Scenario */

/**
 * @typedef {object} ControlState
 * @property {string} published its text on the published page; empty where it has no value
 * @property {boolean} isStated whether the scenario's file gives it
 * @property {boolean} [isPicker] whether a choice stands for several facts, as a model does
 * @property {string} [blank] what leaving it empty means, in words
 * @typedef {Field & ControlState} Control
 */

class Scenario {
  /**
   * @param {PageData} page
   * @param {Record<string, any>} shared the parts that scripts have loaded, by name
   */
  constructor(page, shared) {
    this.page = page;
    /** @type {CostModel} */
    this.model = shared[page.model];
    /** @type {FormDeclaration} */
    this.form = shared[page.form];
    this.offers = offersOf(shared[page.options]);
    /** @type {Map<string, Facts>[]} */
    this.choices = page.pickers.map((picker) => new Map(shared[picker.choices]));
    this.gpuChoices = gpuChoicesOf(this.offers, page.gpus);
    /** @type {Control[]} */
    this.controls = [...this.#pickers(), ...this.#fields(), ...this.#gpus()];
  }

  /**
   * Values apply in the order facts, pickers, fields, the offer's facts, adjustments.
   * @param {Map<string, number>} values of every control; a choice's is its index
   */
  estimate(values) {
    const { facts, bindings, adjustments, gpusKey = "" } = this.form;
    /** @param {string} key */
    const valueOf = (key) => values.get(key) ?? NaN;
    /** @param {Binding[]} some */
    const bound = (some) => Object.fromEntries(some.map(([key, input]) => [input, valueOf(key)]));
    const picked = this.page.pickers.map(
      ({ key }, i) => [...this.choices[i].values()][valueOf(key)] ?? {},
    );
    const gpus = values.has(gpusKey)
      ? ([...this.gpuChoices.values()][valueOf(gpusKey)] ?? [])
      : this.page.gpus;
    const offers = this.offers
      .filter(({ labels }) => !gpus.length || gpus.includes(labels.gpu?.text ?? ""))
      .map((offer) => {
        const applying = adjustments.filter(
          ({ label, text }) => (offer.labels[label]?.text ?? "") === text,
        );
        return {
          ...offer,
          facts: [...offer.facts, ...applying.map((each) => bound(each.bindings))],
        };
      });
    const own = Evaluation.blank(this.model).given([facts, ...picked, bound(bindings)]);
    return compare(own, offers, this.page.featuredGpu);
  }

  /**
   * The keys that say the same another way, and so cannot be given with this one.
   * @param {string} key
   */
  rivalsOf(key) {
    return this.form.rivals
      .filter(({ keys }) => keys.includes(key))
      .flatMap(({ keys }) => keys.filter((other) => other !== key));
  }

  /** @returns {Control[]} */
  #pickers() {
    return this.page.pickers.map(({ key, words, chosen, replaces }, i) => ({
      key,
      words: capitalised(words),
      help: "",
      optional: replaces !== "" || chosen === "",
      choices: [...this.choices[i].keys()],
      published: chosen,
      isStated: true,
      isPicker: true,
      blank: replaces ? `Another: give its ${replaces}` : "None",
    }));
  }

  /** @returns {Control[]} */
  #fields() {
    const { values, stated, pickers } = this.page;
    return this.form.fields.map((field, i) => {
      const value = Number(values[i]);
      const isKnown = !Number.isNaN(value);
      return {
        ...field,
        published:
          field.number && isKnown
            ? asTyped(value, field.number.unit)
            : (field.choices?.[value] ?? ""),
        isStated:
          stated.includes(field.key) || pickers.some(({ replaces }) => replaces === field.key),
      };
    });
  }

  /** @returns {Control[]} */
  #gpus() {
    const key = this.form.gpusKey;
    if (!key || !this.gpuChoices.size) return [];
    const choices = [...this.gpuChoices.keys()];
    const published = choices.find((name) => this.gpuChoices.get(name) === this.page.gpus) ?? "";
    const help = "Rank only this GPU. A family stands for all its variants.";
    return [
      {
        key,
        words: "GPU",
        help,
        optional: true,
        choices,
        published,
        isStated: true,
        blank: "All GPUs",
      },
    ];
  }
}

/**
 * @param {OptionList} list
 * @returns {Offer[]}
 */
function offersOf({ options, labels, facts }) {
  return options.map(([group, ownLabels, ownFacts]) => ({
    group,
    labels: Object.fromEntries(ownLabels.map((i) => [labels[i].name, labels[i]])),
    facts: ownFacts.map((i) => facts[i]),
  }));
}

/**
 * Each GPU on offer with the names that it covers, and the published list as one more choice
 * unless one of them means the same.
 * @param {Offer[]} offers
 * @param {string[]} published
 */
function gpuChoicesOf(offers, published) {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const gpus = offers
    .flatMap(({ labels }) => labels.gpu ?? [])
    .sort((a, b) => compare(a.text, b.text));
  const choices = new Map(gpus.map(({ text, covers = [] }) => [text, covers]));
  const same = gpus.find(({ covers }) => String(covers) === String(published));
  return published.length ? choices.set(same?.text ?? published.join(", "), published) : choices;
}
