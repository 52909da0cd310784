/** A report as a spreadsheet, whose formulas are printed from the steps of its sheets. */
package costlab.workbook;
