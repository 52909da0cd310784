package costlab.sheet;

import static costlab.sheet.Shelves.sheet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import costlab.formula.Facts;
import costlab.formula.Section;
import costlab.formula.Step;
import costlab.formula.Substitution.Naming;
import costlab.formula.WorkedSection;
import costlab.formula.WorkedStep;
import costlab.formula.Worksheet;
import costlab.ranking.CostModel;
import costlab.sheet.Chapter.Branch;
import costlab.sheet.Chapter.InputOrigin;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
  private static final String BILL =
      """
      # The bill

      # Whole hours
      # are paid.

      key plan "plan" one of (cheap, dear, gold), default cheap
        > Which plan.
      catalog time "time" [hours]

      cost_usd "cost" [USD] = billed * price
        > For {time}.
        > if plan is gold: Gilded.
      billed "time billed" [hours] = round_up(time)
      price "price" [USD/hour] =
        match plan
          cheap      -> 2 [USD/hour]
          dear, gold -> 5 [USD/hour]
      """;

  private static final Facts CHEAP = new Facts(Map.of("time", 2.5, "plan", 0.0));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2 + 3 * 4 ^ 2                          | 50
          20 - 8 - 2                             | 10
          24 / 4 / 2                             | 3
          1/4 + 50%                              | 0.75
          unknown otherwise 3 + 4                | 7
          max(2, min(7, round_down(5.9)))        | 5
          if no then 1 else if 2 >= 2 then 2 else 3 | 2
          yes or yes and no                      | 1
          not 1 > 2 and no                       | 0
          count(2 [hours] * seconds_per_hour)    | 7200
          """)
  void arithmeticReadsAsItDoesOnPaper(String formula, double value) {
    Step step = sheet("a \"a\" = " + formula).step("a");

    assertThat(new Worksheet(List.of(), List.of(step)).evaluate().value(step)).isEqualTo(value);
  }

  @Test
  void aCopyOfASheetStandsBesideItAndLeadsToTheSameFormulas() {
    FormulaSheet sheet =
        sheet(
            "use kind/bill\nuse kind/bill as high \", high end\" with time = time * 2",
            "kind/bill",
            BILL);

    // 2.5 hours are billed as 3, and 5 as 5, each at $2. The price is the same, so is not copied.
    assertThat(worked(CHEAP, sheet.step("cost_usd"), sheet.step("cost_high_usd")))
        .extracting(WorkedStep::title, WorkedStep::value, WorkedStep::anchor, WorkedStep::notes)
        .containsExactly(
            tuple("Time billed", 3.0, "kind-bill-billed", List.of()),
            tuple("Cost", 6.0, "kind-bill-cost_usd", List.of("For 2.5 hours.")),
            tuple("Time billed, high end", 5.0, "kind-bill-billed", List.of()),
            tuple("Cost, high end", 10.0, "kind-bill-cost_usd", List.of()));
  }

  @Test
  void withWritesOutWhatChanges() {
    Step longer =
        sheet(BILL + "longer \"longer\" [USD] = cost_usd with time = 7.5 [hours]").step("longer");

    assertThat(worked(CHEAP, longer))
        .extracting(WorkedStep::numbers, WorkedStep::value)
        .containsExactly(tuple("round up (7.5 hours) × $2.00 per hour", 16.0));
  }

  @Test
  void aSheetMayReplaceAStepOfOneThatItUsesWithItsOwn() {
    FormulaSheet sheet =
        sheet(
            "use bill with billed = billed\nbilled \"time billed\" [hours] = time + 1 [hour]",
            "bill",
            BILL);

    assertThat(worked(CHEAP, sheet.step("cost_usd")))
        .extracting(WorkedStep::value)
        .containsExactly(3.5, 7.0);
  }

  @Test
  void eachItemOfAListHasItsOwnCopy() {
    FormulaSheet bill = sheet(BILL);
    Function<String, Step> item =
        prefix ->
            bill.with(
                    Map.of("plan", bill.input("plan")),
                    each -> new Naming(prefix + each.name(), each.words(), each.unit()))
                .step("cost_usd");
    Facts facts = new Facts(Map.of("a_time", 1.0, "b_time", 4.0, "plan", 1.0));

    assertThat(worked(facts, item.apply("a_"), item.apply("b_")))
        .filteredOn(step -> step.anchor().equals("main-cost_usd"))
        .extracting(WorkedStep::id, WorkedStep::value, WorkedStep::notes)
        .containsExactly(
            tuple("a_cost_usd", 5.0, List.of("For 1 hour.")),
            tuple("b_cost_usd", 20.0, List.of("For 4 hours.")));
  }

  @Test
  void theSectionThatHoldsTheObjectiveIsKnownThoughAnotherStepHasItsValue() {
    CostModel model =
        sheet(
                """
                rent "rent" = 2 * 3
                other "other" = 3 + 3
                cost "cost" = if yes then rent else other
                minimise cost
                section other "Other" shows other
                section rent "Rent" shows rent
                """)
            .model();

    assertThat(WorkedSection.of(model.worksheet().evaluate(), model.objective()))
        .extracting(WorkedSection::holdsObjective)
        .containsExactly(false, true);
  }

  @Test
  void aChapterShowsEveryBranch() {
    Chapter chapter = sheet(BILL).chapters().get(0);

    assertThat(chapter.title()).isEqualTo("The bill");
    assertThat(chapter.entries())
        .containsSubsequence(
            new Chapter.Paragraph("Whole hours are paid."),
            new Chapter.InputEntry(
                "main-plan",
                "plan",
                "plan",
                "",
                InputOrigin.KEY,
                List.of("cheap", "dear", "gold"),
                "cheap",
                List.of("Which plan.")),
            new Chapter.FormulaEntry(
                "main-cost_usd",
                "cost_usd",
                "cost",
                "USD",
                List.of(new Branch("", "time billed × price")),
                List.of("For ‹time›.", "If plan is gold: Gilded.")),
            new Chapter.FormulaEntry(
                "main-price",
                "price",
                "price",
                "USD/hour",
                List.of(
                    new Branch("if plan is cheap", "$2.00 per hour"),
                    new Branch("if plan is dear or gold", "$5.00 per hour")),
                List.of()));
  }

  @Test
  void aChapterSaysWhatItReplacesInTheSheetsThatFollowIt() {
    List<Chapter> chapters =
        sheet("# Two days\n\nuse bill with time = 48 [hours]", "bill", BILL).chapters();

    assertThat(chapters).extracting(Chapter::title).containsExactly("Two days", "The bill");
    assertThat(chapters.get(0).entries())
        .containsExactly(
            new Chapter.Paragraph("This uses “The bill”, with “48 hours” for “time”."));
  }

  private static List<WorkedStep> worked(Facts facts, Step... goals) {
    Worksheet worksheet = new Worksheet(List.of(Section.of("all", "All", goals)), List.of());
    return WorkedSection.of(worksheet.evaluate(facts), goals[0]).get(0).steps();
  }
}
