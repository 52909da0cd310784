package costlab.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.formula.Step;
import costlab.sheet.FormulaSheet;
import costlab.sheet.Shelves;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A job is split over 1 to 4 machines that each hold so much of it, and each has a price. */
class RankerTest {
  private static final FormulaSheet SHEET =
      Shelves.sheet(
          """
          given job "job"
          given room "room"
          given price "price"
          given fee "fee"
          given machines "machines"
          share "share" = job / machines
          cost "cost" = machines * price + (fee otherwise 0)
          fits "fits" = share <= room
          minimise cost
          search machines from 1 then machines + 1 until machines >= 4
          require fits, missed by share - room
            > It needs {share}.
          tag full "full" if share = room, passed over
            > It has no room to spare.
          """);
  private static final Input JOB = SHEET.input("job");
  private static final Input ROOM = SHEET.input("room");
  private static final Input PRICE = SHEET.input("price");
  private static final Input FEE = SHEET.input("fee");
  private static final Input MACHINES = SHEET.input("machines");
  private static final Step SHARE = SHEET.step("share");
  private static final Step COST = SHEET.step("cost");
  private static final CostModel MODEL = SHEET.model();

  private static final Calculation SIXTY =
      Calculation.of(
          MODEL,
          Facts.NONE,
          List.of(new Field("job", JOB, Range.POSITIVE, 60, true)),
          List.of(
              option("a", "small", 25, 10).with(Facts.of(FEE, 7)),
              option("b", "large", 60, 19),
              option("c", "tiny", 10, 1),
              option("d", "small", 25, 11),
              option("e", "other", 12, 1)));

  private final Ranker ranker = new Ranker(MODEL);

  @Test
  void eachOptionIsWorkedOutFromItsOwnFactsAlone() {
    // b is full on one machine, so its two machines stand as well. a's fee is not d's.
    assertThat(rows(ranker.rank(SIXTY)))
        .containsExactly("b: 1 for 19", "d: 3 for 33", "a: 3 for 37", "b: 2 for 38");
    assertThat(ranker.rank(SIXTY).headline().orElseThrow().option().group()).isEqualTo("d");
  }

  @Test
  void exclusionsKeepTheOptionsOrderAndTheirLastTry() {
    assertThat(ranker.rank(SIXTY).exclusions())
        .extracting(
            miss ->
                miss.option().group() + " " + miss.evaluation().value(ROOM) + " " + miss.reason())
        .containsExactly("c 10.0 It needs 15.", "e 12.0 It needs 15.");
  }

  @Test
  void aWhatIfNeitherInheritsFromTheRankingNorChangesIt() {
    Ranking before = ranker.rank(SIXTY);
    assertThat(rows(ranker.rank(SIXTY.with("job", 45))))
        .containsExactly("e: 4 for 4", "b: 1 for 19", "d: 2 for 22", "a: 2 for 27");
    assertThat(before.outcomes())
        .extracting(row -> row.value(SHARE))
        .containsExactly(60.0, 20.0, 20.0, 30.0);
  }

  private static Option option(String name, String gpu, double room, double price) {
    Facts facts = Facts.builder().put(ROOM, room).put(PRICE, price).build();
    return Option.SOLE.inGroup(name).with(Option.GPU, gpu).with(facts);
  }

  private static List<String> rows(Ranking ranking) {
    return ranking.outcomes().stream()
        .map(
            row ->
                row.option().group()
                    + ": "
                    + (int) row.value(MACHINES)
                    + " for "
                    + (int) row.value(COST))
        .toList();
  }
}
