package costlab.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.formula.Facts;
import costlab.formula.Sentence;
import costlab.ranking.Calculation;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A job on 1, 2 or 4 GPUs, in batches of 1 up to twice the GPUs, whole or split across them. */
class SearchTest {
  private static final FormulaSheet SHEET =
      Shelves.sheet(
          """
          catalog room "room"
          given stated "stated layout" one of (whole, split)
          given layout "layout" one of (whole, split)
          given gpus "GPUs"
          given batch "batch"

          search gpus from 1 then gpus * 2 until gpus >= 4
          search layout among (whole, split) unless stated
          search batch from 1 then batch + 1 until batch >= 2 * gpus

          need "need" = batch + (match layout whole -> 12 split -> 12 / gpus)
          cost "cost" = gpus + 24 / batch + (match layout whole -> 0 split -> 1)
          fits "fits" = need <= room

          minimise cost
          require fits
            > {gpus} need {need} for a batch of {batch}, {layout}.
          """);

  @Test
  void aRuleChoosesForEachTryAndABoundEndsTheSearch() {
    FormulaSheet sheet =
        Shelves.sheet(
            """
        given gpus "GPUs"
        given layout "layout" one of (whole, split)
        search gpus from 1 then gpus + 1 until no, at best gpus + 1
        choose layout among (whole if gpus < 3, split)
        cost "cost" = if gpus > 8 then 0 else gpus + (match layout whole -> 9 split -> 2)
        minimise cost
        """);
    Outcome best =
        Calculation.of(sheet.model(), Facts.NONE, List.of(), List.of(Option.SOLE))
            .rank()
            .headline()
            .orElseThrow();

    // Three split GPUs cost 5. After five the bound is 6, so the free ninth is never tried.
    assertThat(best.objective()).isEqualTo(5);
  }

  @Test
  void findsTheCheapestCombinationThatFits() {
    // Room for 30: the largest batch fits whole, at 4 + 24/8 = 7.
    assertThat(best(Map.of("room", 30.0))).isEqualTo("4 whole 8: 7");
    // Room for 14: whole stops at a batch of 2, for 1 + 12. Split on 4 needs 8 + 3, for 4 + 3 + 1.
    assertThat(best(Map.of("room", 14.0))).isEqualTo("4 split 8: 8");
    // Room for 7: split on 2 holds a batch of 1, for 27, and on 4 a batch of 4, for 4 + 6 + 1.
    assertThat(best(Map.of("room", 7.0))).isEqualTo("4 split 4: 11");
  }

  @Test
  void aStatedChoiceIsTheOnlyOneTried() {
    assertThat(best(Map.of("room", 14.0, "stated", 0.0))).isEqualTo("1 whole 2: 13");
    assertThat(best(Map.of("room", 30.0, "stated", 1.0))).isEqualTo("4 split 8: 8");
  }

  @Test
  void anExclusionGivesTheLastTry() {
    assertThat(rank(Map.of("room", 3.0)).exclusions())
        .extracting(Exclusion::reason)
        .containsExactly("4 need 11 for a batch of 8, split.");
  }

  private static String best(Map<String, Double> facts) {
    Outcome row = rank(facts).headline().orElseThrow();
    return Sentence.of(
            "{} {} {}: {}",
            SHEET.input("gpus"),
            SHEET.input("layout"),
            SHEET.input("batch"),
            SHEET.step("cost"))
        .print(row.evaluation());
  }

  private static Ranking rank(Map<String, Double> facts) {
    return Calculation.of(SHEET.model(), new Facts(facts), List.of(), List.of(Option.SOLE)).rank();
  }
}
