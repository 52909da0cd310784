package costlab.input;

/** The most that the readers accept: far above real use, and small enough for a 256 MB heap. */
public final class Limits {
  /**
   * A year of hourly demand for fifty teams takes about 15 MB. A file is held up to three times.
   */
  public static final int FILE_BYTES = 32 * 1024 * 1024;

  /** That year of demand is 438,000 rows. */
  public static final int TABLE_ROWS = 1_000_000;

  /** Blank lines too: a spreadsheet may save all of its 1,048,576 rows. */
  public static final int TABLE_LINES = 2_000_000;

  /** A cell may be repeated on every page of a site. The longest notes are a few hundred. */
  public static final int CELL_CHARACTERS = 10_000;

  /** Each row of the catalog stays in memory. The real one has a few hundred of each kind. */
  public static final int CATALOG_ROWS = 50_000;

  /**
   * A current price is also worked out for each kind of scenario, and is a row of several pages.
   */
  public static final int CURRENT_PRICES = 10_000;

  /** The rows' text stays too, from however many files. A price with its sources is about 170. */
  public static final int CATALOG_CHARACTERS = 12_000_000;

  /** A row is held whole, so a line of nothing but commas must not fill the heap. */
  public static final int TABLE_COLUMNS = 1_000;

  /** Room above a table's header for a title and notes. */
  public static final int LINES_ABOVE_HEADER = 20;

  /** A scenario is a few hundred characters, and a price feed in JSON a few hundred thousand. */
  public static final int YAML_CHARACTERS = 2_000_000;

  /** Scenarios nest three deep. Readers recurse, so this bounds their stacks. */
  public static final int YAML_DEPTH = 30;

  /**
   * Values in a file once its aliases are expanded: a few lines of aliases can stand for billions.
   */
  public static final int YAML_VALUES = 200_000;

  /** Uses of anchors in one file. */
  public static final int YAML_ALIASES = 1_000;

  /** The longest number or date. It keeps pattern matching and decimal arithmetic quick. */
  public static final int VALUE_CHARACTERS = 64;

  /** Entries under one folder: ten times a lab of 10,000 scenarios. Links can multiply them. */
  public static final int FOLDER_ENTRIES = 100_000;

  /** One wrong column gives an error in every row, and nobody reads more than this. */
  public static final int PROBLEMS_PER_FILE = 100;

  private Limits() {}

  /** The message for input that passes a limit, such as "more than the limit of 1,000 columns". */
  public static String passed(int limit, String what) {
    // Not String.format, which would put every locale's number formats in the browser's engine.
    StringBuilder digits = new StringBuilder(Integer.toString(limit));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return "more than the limit of " + digits + " " + what;
  }
}
