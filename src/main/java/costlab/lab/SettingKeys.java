package costlab.lab;

import costlab.formula.Range;
import costlab.formula.Units;
import costlab.input.DateOrder;
import costlab.keys.ChoiceType;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.ListType;
import costlab.keys.NumberType;
import costlab.keys.PlainType;
import costlab.keys.Values;
import costlab.report.Heading;
import costlab.scenario.CommonKeys;
import java.util.List;

/** The keys of {@code data/lab.yaml}. */
public final class SettingKeys {
  private static final PlainType<String> COLOUR =
      PlainType.matching("#[0-9a-fA-F]{6}", "a colour such as \"#1d5fa8\", in quotes");
  private static final String ADDRESS = "https?://[^\\s\"<>]+";

  static final Key<Double> VERSION =
      Key.of(
              "format",
              new NumberType(Units.NUMBER, Range.COUNT),
              "The version of the lab's layout.")
          .byDefault("1");
  static final Key<String> TITLE = Key.text("title", "The site's name.").byDefault("Cost lab");
  static final Key<String> PUBLISHER =
      Key.text("publisher", "Who publishes it, and whose ties providers.csv declares.");
  static final Key<String> DESCRIPTION =
      Key.text("description", "A sentence for the home page and for search engines.");
  static final Key<String> BASE_URL =
      Key.of(
          "base_url",
          PlainType.matching(ADDRESS, "an address that starts with https:// or http://"),
          "Where the site is published. The sitemap, canonical links and embeds need it.");
  static final Key<String> DISCLOSURE =
      Key.text(
          "disclosure", "The publisher's own statement of its ties, shown beside each disclosure.");
  static final Key<String> AS_OF =
      Key.text("as_of", "The date against which prices age; the newest observed_on if not given.");
  static final Key<String> SPEC_POLICY =
      Key.of(
              "spec_policy",
              new ChoiceType(List.of("all", "maker-dense-only")),
              "maker-dense-only estimates only from makers' own dense figures, final or"
                  + " preliminary.")
          .byDefault("all");
  static final Key<Double> MAX_PRICE_AGE =
      Key.of(
              "max_price_age_days",
              new NumberType(Units.DAYS, Range.COUNT_OR_ZERO),
              "An older price is tagged, and passed over for the headline.")
          .byDefault("60");
  static final Key<Double> HOURS_PER_MONTH =
      Key.of(
              "hours_per_month",
              new NumberType(Units.HOURS, Range.POSITIVE.upTo(744)),
              "The length of a month, where a scenario does not say.")
          .byDefault("730");
  static final Key<String> DATE_ORDER =
      Key.of(
          "date_order",
          new ChoiceType(List.of(DateOrder.DAY_FIRST.id(), DateOrder.MONTH_FIRST.id())),
          "How to read a date such as 03/04/2026.");
  static final Key<Double> RANKING_ROWS =
      Key.of(
              "ranking_rows",
              CommonKeys.RANKING_ROWS.type(),
              "How many rows of a long table a page shows.")
          .byDefault(Integer.toString(Heading.DEFAULT_RANKING_ROWS));
  static final Key<String> EMBEDS =
      Key.of(
              "embeds",
              CommonKeys.EMBEDS.type(),
              "Which embeddable files each scenario gets: basic is the iframe page and the answer.")
          .byDefault("basic");
  static final Key<String> DOWNLOADS =
      Key.of(
              "downloads",
              new ChoiceType(List.of("all", "shown")),
              "shown keeps a site small: a scenario's JSON has its answer, results and disclosure,"
                  + " its CSV the rows on its page, and its calculator makes the rest.")
          .byDefault("all");
  static final Key<List<String>> FEATURED =
      Key.of("featured", new ListType<>(PlainType.TEXT), "Ids of the scenarios on the home page.");
  static final Key<String> LOGO =
      Key.text("logo", "An image in the lab, by its path from the lab's folder.");
  static final Key<String> ACCENT = Key.of("accent", COLOUR, "The colour of links and highlights.");
  static final Key<String> ACCENT_DARK = Key.of("accent_dark", COLOUR, "The same in dark mode.");
  static final Key<String> LINK_TITLE = Key.text("title", "The link's words.").required();
  static final Key<String> LINK_HREF =
      Key.of(
              "href",
              PlainType.matching(
                  ADDRESS + "|[^:\\s/\\\\][^:\\s\\\\]*",
                  "a path within the site, or an http or https address"),
              "A path from the site's root, such as method.html, or an address.")
          .required();
  static final Key<List<Values>> NAVIGATION =
      Key.of(
          "navigation",
          new ListType<>(GroupType.of(LINK_TITLE, LINK_HREF)),
          "The links at the top of each page, in place of the usual ones.");
  static final Key<Boolean> ALLOW_HTML =
      Key.of(
              "allow_html",
              PlainType.FLAG,
              "Whether raw HTML in content/ passes through, where it is otherwise escaped.")
          .byDefault("false");

  static final Key<String> QUOTES =
      Key.of(
              "quotes",
              new ChoiceType(List.of("published", "private")),
              "private keeps prices flagged quote out of the site, embeds and reviews; estimate"
                  + " still ranks them.")
          .byDefault("published");

  static final Key<String> CURRENCY =
      Key.text(
              "currency",
              "The currency that amounts are shown in, from exchange-rates.csv. JSON and CSV stay"
                  + " in dollars.")
          .byDefault("USD");

  public static final GroupType ALL =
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

  private SettingKeys() {}
}
