package costlab.files.tools;

/**
 * The cells of an export's lines. A tool quotes nothing and has its own separator; saved again from
 * a spreadsheet, the file may have another, and quotes around each cell.
 */
final class SplitLine {
  private SplitLine() {}

  /** The tool's own separator, unless the header has none and has semicolons or tabs. */
  static char separator(String header, char own) {
    if (header.indexOf(own) >= 0) {
      return own;
    }
    return header.indexOf(';') >= 0 ? ';' : header.indexOf('\t') >= 0 ? '\t' : own;
  }

  static String[] split(String line, char separator) {
    return line.split(separator == '|' ? "\\|" : String.valueOf(separator), -1);
  }

  /** Without the spaces and quotes around it. */
  static String bare(String cell) {
    String text = cell.strip();
    return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
        ? text.substring(1, text.length() - 1).strip()
        : text;
  }
}
