package costlab.lab;

import costlab.files.Folder;
import costlab.files.Yaml;
import costlab.formula.Money;
import costlab.formula.Range;
import costlab.formula.Units;
import costlab.input.DateOrder;
import costlab.input.Dates;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.ChoiceType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NumberType;
import costlab.keys.Overrides;
import costlab.keys.PlainType;
import costlab.keys.Reading;
import costlab.keys.Values;
import costlab.keys.Vocabulary;
import costlab.report.Heading;
import costlab.scenario.CommonKeys;
import costlab.scenario.Policy;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A lab's {@code data/lab.yaml}. */
public final class Settings {
  public static final String FILE = "data/lab.yaml";

  /** The newest layout of a lab that this release reads. */
  private static final int FORMAT = 1;

  /** An entry of the site's navigation. */
  public record Link(String title, String href) {}

  private static final PlainType<String> COLOUR =
      PlainType.matching("#[0-9a-fA-F]{6}", "a colour such as \"#1d5fa8\", in quotes");
  private static final String ADDRESS = "https?://[^\\s\"<>]+";

  private static final Key<Double> VERSION =
      Key.of(
              "format",
              new NumberType(Units.NUMBER, Range.COUNT),
              "The version of the lab's layout.")
          .byDefault("1");
  private static final Key<String> TITLE =
      Key.text("title", "The site's name.").byDefault("Cost lab");
  private static final Key<String> PUBLISHER =
      Key.text("publisher", "Who publishes it, and whose ties providers.csv declares.");
  private static final Key<String> DESCRIPTION =
      Key.text("description", "A sentence for the home page and for search engines.");
  private static final Key<String> BASE_URL =
      Key.of(
          "base_url",
          PlainType.matching(ADDRESS, "an address that starts with https:// or http://"),
          "Where the site is published. The sitemap, canonical links and embeds need it.");
  private static final Key<String> DISCLOSURE =
      Key.text(
          "disclosure", "The publisher's own statement of its ties, shown beside each disclosure.");
  private static final Key<String> AS_OF =
      Key.text("as_of", "The date against which prices age; the newest observed_on if not given.");
  private static final Key<String> SPEC_POLICY =
      Key.of(
              "spec_policy",
              new ChoiceType(List.of("all", "maker-dense-only")),
              "maker-dense-only estimates only from makers' own dense figures, final or"
                  + " preliminary.")
          .byDefault("all");
  private static final Key<Double> MAX_PRICE_AGE =
      Key.of(
              "max_price_age_days",
              new NumberType(Units.DAYS, Range.COUNT_OR_ZERO),
              "An older price is tagged, and passed over for the headline.")
          .byDefault("60");
  private static final Key<Double> HOURS_PER_MONTH =
      Key.of(
              "hours_per_month",
              new NumberType(Units.HOURS, Range.POSITIVE.upTo(744)),
              "The length of a month, where a scenario does not say.")
          .byDefault("730");
  private static final Key<String> DATE_ORDER =
      Key.of(
          "date_order",
          new ChoiceType(List.of(DateOrder.DAY_FIRST.id(), DateOrder.MONTH_FIRST.id())),
          "How to read a date such as 03/04/2026.");
  private static final Key<Double> RANKING_ROWS =
      Key.of(
              "ranking_rows",
              CommonKeys.RANKING_ROWS.type(),
              "How many rows of a long table a page shows.")
          .byDefault(Integer.toString(Heading.DEFAULT_RANKING_ROWS));
  private static final Key<String> EMBEDS =
      Key.of(
              "embeds",
              CommonKeys.EMBEDS.type(),
              "Which embeddable files each scenario gets: basic is the iframe page and the answer.")
          .byDefault("basic");
  private static final Key<String> DOWNLOADS =
      Key.of(
              "downloads",
              new ChoiceType(List.of("all", "shown")),
              "shown keeps a site small: a scenario's JSON has its answer, results and disclosure, its CSV the rows on its page, and its calculator makes the rest.")
          .byDefault("all");
  private static final Key<List<String>> FEATURED =
      Key.of("featured", new ListType<>(PlainType.TEXT), "Ids of the scenarios on the home page.");
  private static final Key<String> LOGO =
      Key.text("logo", "An image in the lab, by its path from the lab's folder.");
  private static final Key<String> ACCENT =
      Key.of("accent", COLOUR, "The colour of links and highlights.");
  private static final Key<String> ACCENT_DARK =
      Key.of("accent_dark", COLOUR, "The same in dark mode.");
  private static final Key<String> LINK_TITLE = Key.text("title", "The link's words.").required();
  private static final Key<String> LINK_HREF =
      Key.of(
              "href",
              PlainType.matching(
                  ADDRESS + "|[^:\\s/\\\\][^:\\s\\\\]*",
                  "a path within the site, or an http or https address"),
              "A path from the site's root, such as method.html, or an address.")
          .required();
  private static final Key<List<Values>> NAVIGATION =
      Key.of(
          "navigation",
          new ListType<>(GroupType.of(LINK_TITLE, LINK_HREF)),
          "The links at the top of each page, in place of the usual ones.");
  private static final Key<Boolean> ALLOW_HTML =
      Key.of(
              "allow_html",
              PlainType.FLAG,
              "Whether raw HTML in content/ passes through, where it is otherwise escaped.")
          .byDefault("false");

  private static final Key<String> QUOTES =
      Key.of(
              "quotes",
              new ChoiceType(List.of("published", "private")),
              "private keeps prices flagged quote out of the site, embeds and reviews; estimate still ranks them.")
          .byDefault("published");

  private static final Key<String> CURRENCY =
      Key.text(
              "currency",
              "The currency that amounts are shown in, from exchange-rates.csv. JSON and CSV stay in dollars.")
          .byDefault("USD");

  public static final GroupType KEYS =
      GroupType.of(
          VERSION,
          TITLE,
          PUBLISHER,
          DESCRIPTION,
          BASE_URL,
          DISCLOSURE,
          AS_OF,
          SPEC_POLICY,
          MAX_PRICE_AGE,
          QUOTES,
          CURRENCY,
          HOURS_PER_MONTH,
          DATE_ORDER,
          RANKING_ROWS,
          EMBEDS,
          DOWNLOADS,
          FEATURED,
          LOGO,
          ACCENT,
          ACCENT_DARK,
          NAVIGATION,
          ALLOW_HTML);

  private final Node.Mapping source;
  private final Values values;
  private final Optional<LocalDate> asOf;

  private Settings(Node.Mapping source, Problems problems) {
    this.source = source;
    this.values = KEYS.readWhatIsRight(source, Reading.of(Vocabulary.NONE, problems));
    PlainType<LocalDate> date = new PlainType<>("a date", text -> Dates.parse(text, dateOrder()));
    Reading reading = Reading.of(Vocabulary.NONE, problems).into(AS_OF.name());
    this.asOf =
        values
            .find(AS_OF)
            .flatMap(text -> date.read(new Node.Scalar(text, values.location(AS_OF)), reading));
  }

  /**
   * Reads what it can, with defaults for the rest.
   *
   * @throws InvalidInputException where the folder is no lab, or one of a newer format
   */
  public static Settings read(Folder folder, Problems problems) {
    if (!folder.exists(FILE)) {
      throw new InvalidInputException(
          Location.of(FILE),
          "this file is missing, so this is not a lab; name one with --source, or start one with"
              + " \"costlab init DIR\"");
    }
    Node node = Yaml.read(folder, FILE, problems).orElse(new Node.Empty(Location.of(FILE)));
    if (node instanceof Node.Scalar || node instanceof Node.Sequence) {
      problems.error(
          node.location(),
          "this file must be a set of keys; start it with a line such as \"title: My lab\"");
    }
    Settings settings =
        new Settings(
            node instanceof Node.Mapping keys ? keys : new Node.Mapping(Map.of(), node.location()),
            problems);
    Values values = settings.values;
    if (values.get(VERSION) > FORMAT) {
      throw new InvalidInputException(
          values.location(VERSION),
          "this lab has format "
              + values.get(VERSION).longValue()
              + ", and this costlab reads up to format "
              + FORMAT
              + "; install a newer costlab");
    }
    return settings;
  }

  /** The same with another {@code base_url}. */
  Settings publishedAt(Node.Scalar address, Problems problems) {
    return new Settings(Overrides.set(source, KEYS.keys(), BASE_URL.name(), address), problems);
  }

  public String title() {
    return values.get(TITLE);
  }

  public String publisher() {
    return values.text(PUBLISHER);
  }

  public String description() {
    return values.text(DESCRIPTION);
  }

  /** Empty, or an address that ends in a slash. */
  public String baseUrl() {
    String url = values.text(BASE_URL);
    return url.isEmpty() || url.endsWith("/") ? url : url + "/";
  }

  public String disclosure() {
    return values.text(DISCLOSURE);
  }

  public String logo() {
    return values.text(LOGO);
  }

  public String accent() {
    return values.text(ACCENT);
  }

  public String accentDark() {
    return values.text(ACCENT_DARK);
  }

  /** Empty for the usual links. */
  public List<Link> navigation() {
    return values.list(NAVIGATION).stream()
        .map(link -> new Link(link.get(LINK_TITLE), link.get(LINK_HREF)))
        .toList();
  }

  public List<String> featured() {
    return values.list(FEATURED);
  }

  /** Whether a page's files hold only what it shows. */
  public boolean abridgesDownloads() {
    return values.get(DOWNLOADS).equals("shown");
  }

  public boolean allowHtml() {
    return values.get(ALLOW_HTML);
  }

  public int maxPriceAgeDays() {
    return values.get(MAX_PRICE_AGE).intValue();
  }

  public int rankingRows() {
    return values.get(RANKING_ROWS).intValue();
  }

  public DateOrder dateOrder() {
    return values
        .find(DATE_ORDER)
        .map(id -> Names.choose(id, List.of(DateOrder.values()), DateOrder::id))
        .orElse(DateOrder.UNSTATED);
  }

  /** Where a key is written, for a problem that is found later. */
  public Location location(String key) {
    return values.location(Key.text(key, ""));
  }

  boolean keepsQuotesPrivate() {
    return values.get(QUOTES).equals("private");
  }

  Node.Scalar currency() {
    return new Node.Scalar(values.get(CURRENCY), values.location(CURRENCY));
  }

  String embeds() {
    return values.get(EMBEDS);
  }

  Optional<LocalDate> asOf() {
    return asOf;
  }

  Policy policy(LocalDate asOf) {
    return new Policy(
        asOf,
        values.get(SPEC_POLICY).equals("maker-dense-only"),
        maxPriceAgeDays(),
        values.get(HOURS_PER_MONTH),
        dateOrder(),
        Money.DOLLARS);
  }
}
