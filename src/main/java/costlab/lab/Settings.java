package costlab.lab;

import costlab.files.Folder;
import costlab.files.Yaml;
import costlab.formula.Money;
import costlab.input.DateOrder;
import costlab.input.Dates;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Names;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.Key;
import costlab.keys.Overrides;
import costlab.keys.PlainType;
import costlab.keys.Reading;
import costlab.keys.Values;
import costlab.keys.Vocabulary;
import costlab.scenario.Policy;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A lab's {@code data/lab.yaml}. */
public final class Settings {
  public static final String FILE = "data/lab.yaml";

  /** The newest layout of a lab that this release reads. */
  private static final int FORMAT = 1;

  private static final Pattern PRIVACY =
      Pattern.compile("(?im)^[^#\\n]*(\\bprivat|quotes *:(?! *published))");

  /** An entry of the site's navigation. */
  public record NavigationLink(String title, String href) {}

  private final Node.Mapping source;
  private final Values values;
  private final Optional<LocalDate> asOf;

  private Settings(Node.Mapping source, Problems problems) {
    this.source = source;
    this.values = SettingKeys.ALL.readWhatIsRight(source, Reading.of(Vocabulary.NONE, problems));
    PlainType<LocalDate> date = new PlainType<>("a date", text -> Dates.parse(text, dateOrder()));
    Reading reading = Reading.of(Vocabulary.NONE, problems).into(SettingKeys.AS_OF.name());
    this.asOf =
        values
            .find(SettingKeys.AS_OF)
            .flatMap(
                text ->
                    date.read(new Node.Scalar(text, values.location(SettingKeys.AS_OF)), reading));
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
    if (values.get(SettingKeys.VERSION) > FORMAT) {
      throw new InvalidInputException(
          values.location(SettingKeys.VERSION),
          "this lab has format "
              + values.get(SettingKeys.VERSION).longValue()
              + ", and this costlab reads up to format "
              + FORMAT
              + "; install a newer costlab");
    }
    return settings;
  }

  /** For a file with errors, in which the setting itself may be what could not be read. */
  static boolean mayAskForPrivacy(Folder folder) {
    return PRIVACY.matcher(folder.text(FILE, new Problems()).orElse("private")).find();
  }

  /** The same with another {@code base_url}. */
  Settings publishedAt(Node.Scalar address, Problems problems) {
    return new Settings(
        Overrides.set(source, SettingKeys.ALL.keys(), SettingKeys.BASE_URL.name(), address),
        problems);
  }

  public String title() {
    return values.get(SettingKeys.TITLE);
  }

  public String publisher() {
    return values.text(SettingKeys.PUBLISHER);
  }

  public String description() {
    return values.text(SettingKeys.DESCRIPTION);
  }

  /** Empty, or an address that ends in a slash. A home page's, as a browser shows it, will do. */
  public String baseUrl() {
    String url = values.text(SettingKeys.BASE_URL).replaceFirst("/index\\.html$", "");
    return url.isEmpty() || url.endsWith("/") ? url : url + "/";
  }

  public String disclosure() {
    return values.text(SettingKeys.DISCLOSURE);
  }

  public String logo() {
    return values.text(SettingKeys.LOGO);
  }

  public String accent() {
    return values.text(SettingKeys.ACCENT);
  }

  public String accentDark() {
    return values.text(SettingKeys.ACCENT_DARK);
  }

  /** Empty for the usual links. */
  public List<NavigationLink> navigation() {
    return values.list(SettingKeys.NAVIGATION).stream()
        .map(
            link ->
                new NavigationLink(
                    link.get(SettingKeys.LINK_TITLE), link.get(SettingKeys.LINK_HREF)))
        .toList();
  }

  public List<String> featured() {
    return values.list(SettingKeys.FEATURED);
  }

  /** Whether a page's files hold only what it shows. */
  public boolean abridgesDownloads() {
    return values.get(SettingKeys.DOWNLOADS).equals("shown");
  }

  public boolean allowHtml() {
    return values.get(SettingKeys.ALLOW_HTML);
  }

  public int maxPriceAgeDays() {
    return values.get(SettingKeys.MAX_PRICE_AGE).intValue();
  }

  public int rankingRows() {
    return values.get(SettingKeys.RANKING_ROWS).intValue();
  }

  public DateOrder dateOrder() {
    return values
        .find(SettingKeys.DATE_ORDER)
        .map(id -> Names.choose(id, List.of(DateOrder.values()), DateOrder::id))
        .orElse(DateOrder.UNSTATED);
  }

  /** Where a key is written, for a problem that is found later. */
  public Location location(String key) {
    return values.location(Key.text(key, ""));
  }

  boolean keepsQuotesPrivate() {
    return values.get(SettingKeys.QUOTES).equals("private");
  }

  Node.Scalar currency() {
    return new Node.Scalar(values.get(SettingKeys.CURRENCY), values.location(SettingKeys.CURRENCY));
  }

  String embeds() {
    return values.get(SettingKeys.EMBEDS);
  }

  Optional<LocalDate> asOf() {
    return asOf;
  }

  Policy policy(LocalDate asOf) {
    return new Policy(
        asOf,
        values.get(SettingKeys.SPEC_POLICY).equals("maker-dense-only"),
        maxPriceAgeDays(),
        values.get(SettingKeys.HOURS_PER_MONTH),
        dateOrder(),
        Money.DOLLARS);
  }
}
