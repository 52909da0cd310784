// The data that costlab.site.calculator writes. The files of this folder share one scope: a build
// joins them, in order of name, inside one function.

/**
 * @typedef {number | "NaN"} Amount unknown is "NaN", which Number() reads
 * @typedef {Record<string, number>} Facts values of inputs, by name
 * @typedef {object} Unit
 * @property {string} singular
 * @property {string} plural
 * @property {"PLAIN" | "LARGE" | "MONEY" | "PERCENT" | "TRUTH"} style
 */

/**
 * @typedef {number | Constant | Operation} Formula a number is a quantity's slot
 * @typedef {{value: Amount, unit: number, neutral?: true}} Constant neutral: "nothing" or "one"
 * @typedef {[string, ...Formula[]]} Operation an operator and its operands
 * @typedef {number | string} Gap a quantity's slot or a label's name
 * @typedef {{condition: Formula, literals: string[], slots: Gap[]}} Sentence
 * @typedef {object} Quantity an input, which has a name, or a step, which has a formula
 * @property {string} words
 * @property {number} unit
 * @property {string} [name]
 * @property {string[]} [choices]
 * @property {Formula} [formula]
 * @property {Sentence[]} [notes]
 */

/**
 * @typedef {object} CostModel
 * @property {Quantity[]} quantities
 * @property {Unit[]} units
 * @property {{title: string, shownWhen: Formula, goals: number[]}[]} sections
 * @property {number} objective
 * @property {boolean} highestFirst
 * @property {number[]} tieBreaks
 * @property {Record<"variable" | "first" | "next" | "done" | "preferred" | "mostTries", number>} [search]
 * @property {{condition: Formula, reason: Sentence}[]} requirements
 * @property {number} [capacity] the slot of a GPU's memory
 * @property {{condition: Formula, words: Sentence, meaning: string, demerits: number}[]} tags
 * @property {{heading: string, slot: Gap}[]} columns
 * @property {Sentence[]} answer
 * @property {{headline: Formula, other: Formula, sentence: Sentence}[]} asides
 * @property {Sentence} passedOver
 * @property {string} noAnswer
 */

/**
 * @typedef {object} Label
 * @property {string} name
 * @property {string} text
 * @property {string} [words] what readers see, where that is not the text
 * @property {string} [url]
 * @property {boolean} [sponsored]
 * @property {string} [tie] of a provider; empty where there is none to disclose
 * @property {string} [note] the publisher's words about the tie
 * @property {string[]} [covers] of a GPU: the names that choosing it ranks
 */

/**
 * @typedef {object} OptionList
 * @property {[number, number[], number[]][]} options each one's group, labels and facts
 * @property {Label[]} labels
 * @property {Facts[]} facts
 */

/**
 * @typedef {{min: number, includesMin: boolean, max: number, whole: boolean, words: string}} Bounds
 * @typedef {object} Field
 * @property {string} key as `--set` takes it
 * @property {string} words
 * @property {string} help
 * @property {boolean} optional
 * @property {string[]} [choices] for one of several words, whose value is its index
 * @property {{unit: Unit, range: Bounds}} [number] for a number
 */

/**
 * @typedef {[string, string]} Binding a field's key, and the name of the input that it sets
 * @typedef {object} FormDeclaration
 * @property {Field[]} fields
 * @property {Binding[]} bindings
 * @property {{label: string, text: string, bindings: Binding[]}[]} adjustments
 * @property {{keys: string[], required: boolean}[]} rivals pairs of which only one may be given
 * @property {string} [gpusKey] where the scenario can be narrowed to a GPU
 * @property {Facts} facts
 * @property {string} heldFixed
 * @property {string} order how the ranking is sorted; empty where the page has none to redo
 * @property {Label[]} tied the providers whose ties the published report discloses
 */

/**
 * @typedef {string | FileNode[] | FileMapping} FileNode
 * @typedef {{entries: [string, FileNode][]}} FileMapping
 */

/**
 * @typedef {object} PageData a page's own block, in which shared parts go by their names
 * @property {string} model
 * @property {string} options
 * @property {string} form
 * @property {{key: string, words: string, chosen: string, replaces: string, choices: string}[]} pickers
 * @property {Amount[]} values of the form's fields
 * @property {string[]} stated the keys that the file gives
 * @property {string[]} gpus
 * @property {string} featuredGpu
 * @property {number} rows how many rows of the ranking to show at first
 * @property {FileMapping} file
 */
