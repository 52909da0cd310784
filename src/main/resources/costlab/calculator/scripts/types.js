// The shapes of the data, for the type checker only. Java's Calculators and Redrawing write them.

/**
 * @typedef {object} PageData
 * @property {string} id
 * @property {string} form the path of the script that has the controls
 * @property {Record<string, string>} stated by key, the text of each value that the scenario gives
 * @property {Record<string, string>} assumed by key, what was taken where it is silent
 * @property {string[]} first the keys that are not folded away, in order
 * @property {string[]} axes the key that each row of links to neighbouring scenarios varies
 * @property {string[]} parts the ids of the published report's sections
 * @property {string} mainCsv the name of its main table's file
 * @property {string} engine a path, as are the next two
 * @property {string} lab
 * @property {string[]} files
 * @property {unknown} scenarios
 */

/**
 * @typedef {object} Control see Control.java
 * @property {string} key
 * @property {string} label
 * @property {string} subject
 * @property {string} unit
 * @property {string} help
 * @property {string[]} choices
 * @property {boolean} isList
 * @property {string} byDefault
 * @property {string[]} rivals
 * @property {string} fold
 */

/**
 * @typedef {object} Engine see BrowserEngine.java
 * @property {(lab: unknown) => void} openLab
 * @property {(id: string, scenarios: unknown, files: unknown[]) => void} openScenario
 * @property {(changes: string[], showsAllRows: boolean, root: string) => string} redraw
 * @property {(changes: string[], name: string) => string} file
 * @property {(from: string, to: string) => boolean} isLeap
 */

/**
 * @typedef {{key: string, message: string, isError: boolean}} Problem
 * @typedef {{id: string, title: string, group: string, isFolded: boolean, body: string}} ReportPart
 *   its body is HTML
 * @typedef {{problems: Problem[], report: DrawnReport | null}} Redrawing
 * @typedef {object} DrawnReport
 * @property {string} title
 * @property {string} description
 * @property {string} summary
 * @property {string} figure
 * @property {string[]} discounts the keys of those that bear on the answer
 * @property {string} answer HTML, as are the ties and their notes
 * @property {string} ties
 * @property {string[]} tieNotes
 * @property {ReportPart[]} parts
 * @property {string} mainCsv
 * @property {Record<string, string>} assumed
 */
