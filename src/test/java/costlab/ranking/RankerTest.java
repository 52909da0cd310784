package costlab.ranking;

import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.step;
import static costlab.formula.Units.NUMBER;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.formula.Sentence;
import costlab.formula.Step;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A job is split over 1 to 4 machines that each hold so much of it, and each has a price. */
class RankerTest {
  private static final Input JOB = input("job", "job", NUMBER);
  private static final Input ROOM = input("room", "room", NUMBER);
  private static final Input PRICE = input("price", "price", NUMBER);
  private static final Input FEE = input("fee", "fee", NUMBER);
  private static final Input MACHINES = input("machines", "machines", NUMBER);
  private static final Step SHARE = step("share", "share", NUMBER, JOB.over(MACHINES));
  private static final Step COST =
      step("cost", "cost", NUMBER, MACHINES.times(PRICE).plus(FEE.orElse(number(0))));
  private static final CostModel MODEL =
      CostModel.minimising(COST)
          .search(
              new Search.Variable(
                  MACHINES,
                  step("first", "first", NUMBER, number(1)),
                  step("next", "next", NUMBER, MACHINES.plus(number(1))),
                  condition("done", "done", MACHINES.atLeast(number(4)))))
          .require(
              new Requirement(
                  condition("fits", "fits", SHARE.atMost(ROOM)),
                  SHARE.minus(ROOM),
                  Sentence.of("It needs {}.", SHARE)))
          .tags(
              List.of(
                  new TagRule(
                      "full",
                      condition("full", "full", SHARE.equalTo(ROOM)),
                      Sentence.of("full"),
                      "",
                      TagRule.PASSED_OVER)))
          .build();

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
