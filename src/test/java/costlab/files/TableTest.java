package costlab.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.Damage;
import costlab.input.DateOrder;
import costlab.input.Folders;
import costlab.input.Limits;
import costlab.input.Problems;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private final Problems problems = new Problems();

  private List<CsvRow> rows(String text, DateOrder order) {
    return Folders.of("t.csv", text)
        .table("t.csv", List.of("name", "usd_per_hour"), order, problems)
        .map(CsvTable::rows)
        .orElse(List.of());
  }

  private List<Double> prices(String text) {
    return rows(text, DateOrder.UNSTATED).stream().map(row -> row.number("usd_per_hour")).toList();
  }

  private List<String> dates(DateOrder order, String... cells) {
    return rows("name,usd_per_hour,on\n,," + String.join("\n,,", cells), order).stream()
        .map(row -> row.date("on").map(LocalDate::toString).orElse("?"))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,usd_per_hour\na,2.5\nb,1006\n",
        "name;usd_per_hour\r\na;2,50\r\nb;1.006\r\n",
        "name\tusd_per_hour\na\t$2.50\nb\t1,006",
        """
        Our "prices, November

         USD per hour , Name ,extra

         "2.5" , a
        ,,
        "$1,006.00",b,x,,
        """,
        "sep=;\nname;usd_per_hour\ra;2,5\rb;1 006",
        "name,usd_per_hour\na,\"2,5\"\nb,\"1.006,00\""
      })
  void readsOneTableSavedInManyWays(String text) {
    assertThat(rows(text, DateOrder.UNSTATED))
        .extracting(row -> row.text("name"), row -> row.number("usd_per_hour"))
        .containsExactly(tuple("a", 2.5), tuple("b", 1006.0));
    assertThat(problems.all()).isEmpty();
  }

  @Test
  void letsTheFileDecideWhetherACommaIsDecimal() {
    assertThat(prices("name;usd_per_hour\na;1,006\nb;0,5")).containsExactly(1.006, 0.5);
    assertThat(prices("name;usd_per_hour;other\na;1,006;0,5")).containsExactly(1.006);
    assertThat(prices("name,usd_per_hour\na,1.006")).containsExactly(1.006);
    assertThat(problems.all()).isEmpty();
    assertThat(prices("name;usd_per_hour\na;1,006").get(0)).isNaN();
    assertThat(Folders.messages(problems))
        .singleElement()
        .asString()
        .contains("t.csv:2: usd_per_hour \"1,006\" is ambiguous", "1006", "1,0060");
  }

  @Test
  void letsTheFileThenTheLabDecideTheOrderOfDates() {
    assertThat(dates(DateOrder.MONTH_FIRST, "03/04/2026", "13/04/2026"))
        .containsExactly("2026-04-03", "2026-04-13");
    assertThat(dates(DateOrder.MONTH_FIRST, "03/04/2026")).containsExactly("2026-03-04");
    assertThat(dates(DateOrder.UNSTATED, "03/04/2026")).containsExactly("?");
    assertThat(dates(DateOrder.DAY_FIRST, "03/04/2026", "13/04/2026", "04/13/2026"))
        .first()
        .isEqualTo("?");
  }

  @Test
  void reportsEveryBadCellOnItsOwnLineAndCarriesOn() {
    List<Double> prices =
        prices("Title\nname,usd_per_hour\n\"two\nlines\",€2.50\n\nb,2,50\nc,\nd,3");
    assertThat(prices).containsExactly(Double.NaN, Double.NaN, 3.0);
    assertThat(Folders.messages(problems))
        .satisfiesExactly(
            first ->
                assertThat(first)
                    .startsWith("t.csv:3: usd_per_hour \"€2.50\" is not in US dollars"),
            second -> assertThat(second).startsWith("t.csv:6: this row has more cells"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "name,usd_per_hr/a,1|t.csv:1: missing column \"usd_per_hour\"; rename \"usd_per_hr\"",
        "a,1/b,2|t.csv: no header row",
        "//|t.csv: this file is empty; start the table with the columns name",
        "name,usd_per_hour,USD per hour/a,1,2|t.csv:1: repeated column",
        "name,usd_per_hour/a,1/\"b,2/c,3|t.csv:3: a quoted cell is not closed"
      })
  void namesWhatIsWrongWithTheTable(String lines, String message) {
    prices(lines.replace('/', '\n'));
    assertThat(Folders.messages(problems)).singleElement().asString().startsWith(message);
  }

  @Test
  void namesEachLimitThatIsPassed() {
    prices("name,usd_per_hour\n" + "a\n".repeat(Limits.TABLE_ROWS + 1));
    prices("name,usd_per_hour\n" + "x".repeat(Limits.CELL_CHARACTERS + 1));
    prices("name,usd_per_hour" + "\n".repeat(Limits.TABLE_LINES + 1));
    prices("name,usd_per_hour\n" + ",".repeat(Limits.TABLE_COLUMNS));
    assertThat(String.join("\n", Folders.messages(problems)))
        .contains(
            "limit of 1,000,000 rows",
            "limit of 1,000 columns",
            "limit of 10,000 characters",
            "limit of 2,000,000 lines");
  }

  @Test
  void editingKeepsTheOwnersStyleAndOurTextStaysText() {
    Folder folder = Folders.of("t.csv", "Prices\r\nName;USD per hour\r\na;1,5\r\nb;2,5\r\n");
    TableEditor editor =
        TableEditor.open(folder, "t.csv", List.of("name"), List.of(), DateOrder.UNSTATED);
    editor.remove(editor.table().rows().get(0));
    editor.add(Map.of("name", "=1+1", "usd_per_hour", new BigDecimal("1.006"), "notes", "x;\"y\""));
    String edited = new String(editor.bytes(), UTF_8);
    assertThat(edited)
        .isEqualTo(
            "Prices\r\nName;USD per hour;notes\r\nb;2,5;\r\n'=1+1;1,0060;\"x;\"\"y\"\"\"\r\n");
    assertThat(rows(edited, DateOrder.UNSTATED).get(1).text("name")).isEqualTo("=1+1");
  }

  @Property(tries = 1000, seed = "8")
  void damagedBytesGiveFiniteValuesOrAnError(@ForAll long seed) {
    byte[] bytes =
        Damage.of(
            """
            name,usd,on,ok
            "a, b","1,234.5",03/14/2026 8:00 pm,yes
            c,35%,2026-11-12T08:00+01:00,no
            """,
            seed);
    Problems found = new Problems();
    Optional<CsvTable> table =
        Folder.of(Map.of("t.csv", bytes))
            .table("t.csv", List.of("name", "usd"), DateOrder.UNSTATED, found);
    assertThat(table.isPresent() || found.hasErrors()).isTrue();
    table.ifPresent(
        read ->
            read.forEach(
                row -> {
                  boolean complete =
                      Stream.of(
                              Double.isFinite(row.requiredNumber("usd")),
                              row.requiredDate("on").isPresent(),
                              row.requiredInstant("on").isPresent(),
                              row.requiredBool("ok").isPresent())
                          .allMatch(Boolean::booleanValue);
                  assertThat(row.isValid()).isEqualTo(complete);
                }));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          name,usd_per_hour,notes/# a,2.5,            | t.csv:2 | no comments
          name,usd_per_hour,notes/a,1,99,             | t.csv:2 | "1,99" is one number
          name,n,usd_per_hour,notes/a,1,2,"/b,1,3,"   | t.csv:2 | ditto mark
          Prices/a,2.5,cheap/name,usd_per_hour,notes  | t.csv:2 | above the header
          """)
  void warnsOfARowThatIsNotReadAsMeant(String lines, String at, String cause) {
    prices(lines.replace('/', '\n'));
    assertThat(Folders.messages(problems))
        .singleElement()
        .asString()
        .contains(at, "warning", cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,name,usd_per_hour\n#a,a,2",
        "name,usd_per_hour\n#1,2",
        "name,count,nodes,usd_per_hour\na,8,2,2.5,",
        "name,usd_per_hour,notes\na,2,\"sizes 1, 2, 4\"",
        "Rate,1.08,\nname,usd_per_hour,notes\na,2,"
      })
  void doesNotWarnOfRowsThatOnlyLookSo(String text) {
    assertThat(prices(text)).hasSize(1);
    assertThat(problems.all()).isEmpty();
  }
}
