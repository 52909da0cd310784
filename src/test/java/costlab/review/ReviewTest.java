package costlab.review;

import static costlab.review.Edits.JOB;
import static costlab.review.Edits.PRICES;
import static costlab.review.Edits.PROVIDERS;
import static costlab.review.Edits.diff;
import static costlab.review.Edits.edit;
import static costlab.review.Edits.lab;
import static costlab.review.Edits.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.Labs;
import java.util.Objects;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
  private static Review review(Labs after, String limit, String noise) {
    return new Review(
        diff(lab(), after),
        Threshold.parse(limit).orElse(null),
        Threshold.parse(noise).orElse(null));
  }

  @Test
  void unchangedScenariosFoldIntoOneLineWhateverTheirCommentsAndLineEndings() {
    Labs after = edit(edit(lab(), JOB, "\n", " # note\r\n"), PRICES, "\n", "\r\n");

    assertThat(text(lab(), after))
        .startsWith("Against main: no scenario changed")
        .endsWith("= 1 scenario unchanged. ");
  }

  @Test
  void addedAndRemovedScenariosShowTheirOneCost() {
    Labs after =
        lab()
            .without(JOB)
            .scenario("double", lab().text(JOB).replace("1B", "2B").replace("The job", "Double"));

    assertThat(text(lab(), after))
        .contains(
            "1 scenario added, 1 removed",
            "Double $224 added: Vultr MI355X",
            "The job $112 removed");
  }

  @Test
  void aTieComesFirstEvenWhenNoNumberMoves() {
    Labs after = edit(lab(), PROVIDERS, "Vultr,none,", "Vultr,affiliate,Pays 5%");
    after.with("data/lab.yaml", after.text("data/lab.yaml") + "disclosure: We are paid.\n");

    assertThat(review(after, "", "50%").write(Review.Presentation.TEXT).replaceAll("\\s+", " "))
        .contains(
            "= Ties and disclosures - The tie of Vultr goes from none to affiliate",
            "was not given, and is “Pays 5%”",
            "statement was not given, and is “We are paid.”");
  }

  @Test
  void aLabsFirstTieIsOneLine() {
    String providers = "name,tie\nVultr,%s\nExample Cloud,\nOracle Cloud,\n";
    Labs before = lab().without("data/packages.csv").with(PROVIDERS, providers.formatted(""));
    Labs after = lab().without("data/packages.csv").with(PROVIDERS, providers.formatted("sponsor"));

    assertThat(text(before, after))
        .containsOnlyOnce("The tie of")
        .contains("The tie of Vultr goes from not declared to sponsor");
  }

  @Test
  void aTiedProvidersRiseIsAlwaysShown() {
    assertThat(text(lab(), edit(lab(), PRICES, ",16,", ",8,")))
        .contains(
            "= Ties and disclosures - Example Cloud (run by the publisher) rises to first place in The job.",
            "new winner: Example Cloud",
            "MI300X rises from 2 to 1.")
        .doesNotContain("falls");
  }

  @Test
  void aLostIllustrativeLabelIsADisclosure() {
    assertThat(text(edit(lab(), JOB, "mfu:", "illustrative: true\nmfu:"), lab()))
        .contains("Ties and disclosures - job is no longer labelled as illustrative.");
  }

  @Test
  void aJobThatNoLongerFitsNamesTheChangeThatBrokeIt() {
    Supplier<Labs> tooLarge =
        () -> edit(edit(lab(), JOB, "34B", "3000B"), JOB, "tokens: 1B", "tokens: 2B");

    assertThat(text(lab(), tooLarge.get()))
        .contains("$112 unknown", "its cost is unknown after parameters 34B to 3000B.");
    assertThat(text(tooLarge.get(), lab()))
        .contains("now fits: Vultr MI355X", "its cost is known after parameters 3000B to 34B.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "8,on-demand,8.6|true",
        "1,on-demand,68.8|true",
        "8,on-demand,206.4|false",
        "1,on-demand,8.6|false"
      })
  void aPriceThatMovesMoreThanThreefoldPerGpuIsQuestioned(String row, boolean questioned) {
    String text = text(lab(), edit(lab(), PRICES, "8,on-demand,68.8", row));

    assertThat(text.contains("is 8 times") && text.contains("whole instance"))
        .isEqualTo(questioned);
    assertThat(text.contains("Prices to check")).isEqualTo(questioned);
  }

  @Test
  void changedPagesAndTemplatesAreListed() {
    Labs before = lab().with("content/a.md", "A").with("templates/home.ftlh", "H");

    assertThat(text(before, lab().with("content/a.md", "B").with("content/disclosure.md", "D")))
        .contains(
            "content/a.md changed",
            "templates/home.ftlh removed",
            "The disclosure page, content/disclosure.md, is added.");
  }

  @ParameterizedTest
  @CsvSource({
    "1.1B,10%,false",
    "1.11B,10%,true",
    "0.5B,10%,false",
    "2B,111,true",
    "2B,$112,false",
    "1B,0,false"
  })
  void onlyARiseOfMoreThanTheLimitFails(String tokens, String limit, boolean fails) {
    assertThat(review(edit(lab(), JOB, "tokens: 1B", "tokens: " + tokens), limit, "").isOverLimit())
        .isEqualTo(fails);
  }

  @Test
  void aNewScenarioPassesAnyLimit() {
    assertThat(review(lab().scenario("more", lab().text(JOB)), "0", "").isOverLimit()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"1.01B,,false", "0.99B,,false", "1.02B,,true", "0.9B,,true", "1.01B,0.5%,true"})
  void noiseIsHiddenInBothDirectionsUnlessItPassesTheLimit(
      String tokens, String limit, boolean shown) {
    Review review =
        review(
            edit(lab(), JOB, "tokens: 1B", "tokens: " + tokens), Objects.toString(limit, ""), "2%");

    assertThat(review.write(Review.Presentation.TEXT))
        .contains(shown ? "The job" : "1 scenario changed by less than 2%.");
    assertThat(review.write(Review.Presentation.TEXT).contains("The job")).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "data/scenarios/job.yaml|tokens: 1B|tokens: lots",
        "data/scenarios/job.yaml|title: The job|title: [The",
        "data/prices/list.csv|usd_per_hour|nothing",
        "data/gpus.csv|name,|what,",
        "data/providers.csv|Vultr,none|Vultr,maybe",
        "data/lab.yaml|title:|format: 99\\ntitle:"
      })
  void errorsInTheBaseDoNotBlockTheirFix(String file, String from, String to) {
    assertThat(text(edit(lab(), file, from, to.replace("\\n", "\n")), lab()))
        .contains("The base has ");
  }

  @Test
  void errorsInTheWorkingLabAreAllReported() {
    Labs after = edit(edit(lab(), JOB, "tokens: 1B", "tokens: lots"), PRICES, "68.8", "dear");

    assertThatThrownBy(() -> diff(lab(), after))
        .hasMessageContainingAll(JOB + ":5:", PRICES + ":4:");
  }

  private static Labs plan(String more, String... items) {
    return lab()
        .scenario("plan", "kind: plan\n" + more + "\nitems: [" + String.join(", ", items) + "]");
  }

  @Test
  void aPlanOfAnotherLengthNamesThePeriodOfEachSide() {
    String item = "{name: A, usd: 100}";

    assertThat(text(plan("", item), plan("months: 12", item)))
        .containsPattern("was “[^”]*month: \\$100”, and is “Cost for 12 months: \\$1,200”");
  }

  @Test
  void itemsThatComeAndGoAreNamed() {
    Labs before = plan("", "{name: A, usd: 100}", "{name: B, usd: 50}");
    Labs after = plan("", "{name: New, usd: 1}", "{name: A, usd: 200}", "{name: B, usd: 50}");

    assertThat(text(before, after)).contains("items: “New” added and “A” edited");
    assertThat(text(after, before)).contains("items: “A” edited and “New” removed");
  }

  @Test
  void aPlansTotalIsHeldToTheLimitAsItsMonthIs() {
    Labs before = plan("months: 3", "{name: A, usd: 1000}");
    Diff longer = diff(before, plan("months: 12", "{name: A, usd: 1000}"));
    Diff dearer = diff(before, plan("months: 3", "{name: A, usd: 1400}"));
    Review review = new Review(longer, new Threshold(0.1, true), new Threshold(0.02, true));

    assertThat(review.isOverLimit()).isTrue();
    assertThat(review.write(Review.Presentation.TEXT))
        .contains("Over the limit", "$3,000 to $12,000 over all its months")
        .doesNotContain("Same cost");
    assertThat(new Review(longer, null, new Threshold(0.02, true)).summary())
        .isEqualTo("1 scenario changed");
    assertThat(new Review(dearer, new Threshold(1199, false), null).isOverLimit()).isTrue();
    assertThat(new Review(dearer, new Threshold(1200, false), null).isOverLimit()).isFalse();
  }
}
