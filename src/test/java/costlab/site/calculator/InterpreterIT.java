package costlab.site.calculator;

import static costlab.formula.Formulas.NOTHING;
import static costlab.formula.Formulas.ONE;
import static costlab.formula.Formulas.ceil;
import static costlab.formula.Formulas.countOf;
import static costlab.formula.Formulas.floor;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.max;
import static costlab.formula.Formulas.min;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.onlyWhen;
import static costlab.formula.Formulas.step;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import costlab.browser.Browser;
import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Numbers;
import costlab.formula.Operator;
import costlab.formula.Range;
import costlab.formula.Section;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.formula.WorkedSection;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.NumberType;
import costlab.keys.Reading;
import costlab.keys.Vocabulary;
import costlab.ranking.CostModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The scripts against the Java that they mirror, at extremes that scenarios seldom reach. */
class InterpreterIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final double[] AWKWARD = {
    Double.NaN, 0, 1, -1, 2, 0.5, 3.0000000001, 2.9999999999, -2.5, 1201, 1e12 + 0.25, 1e300
  };

  @Test
  void numbersArePrintedDigitForDigit() {
    Random random = new Random(1);
    List<Double> values =
        new ArrayList<>(
            List.of(
                Double.NaN, 0.0, 0.9995, 99.995, 999.5, 999_999.5, 1e6, 1e15, 1e-6, 1e308, 1e-307));
    for (int i = 0; i < 400; i++) {
      values.add((random.nextInt(20_000) - 2000) / 8.0 * Math.pow(10, random.nextInt(32) - 13));
    }
    List<Object> cases = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (Unit unit :
        List.of(Units.HOURS, Units.TOKENS, Units.USD_PER_HOUR, Units.SHARE, Units.TRUTH)) {
      for (int digits : List.of(Numbers.READING, Numbers.RESULT, Numbers.OPERAND)) {
        for (double value : values) {
          if (Double.isFinite(value * 100) || !unit.equals(Units.SHARE)) {
            cases.add(List.of(value, Trees.unit(unit), digits));
            expected.add(Numbers.withUnit(value, unit, digits));
          }
        }
      }
    }
    assertThat(inBrowser("([value, unit, digits]) => withUnit(Number(value), unit, digits)", cases))
        .isEqualTo(expected);
  }

  @Test
  void everyOperatorIsWorkedOutAndPrintedAlike() {
    Input a = input("a", "first", Units.NUMBER);
    Input b = input("b", "second", Units.NUMBER);
    Step maybe = step("maybe", "term", Units.NUMBER, onlyWhen(a.below(b), a));
    Stream<Expr> formulas =
        Stream.of(
            a.minus(b.minus(a)).minus(NOTHING),
            a.plus(b).over(b.times(ONE)).over(ONE),
            maybe.plus(ONE.times(countOf(b))),
            min(a, max(b, number(2))),
            ceil(a).plus(floor(b)),
            a.toThe(b),
            a.below(b).or(a.equalTo(b).and(known(a))),
            not(a.atMost(b)));
    List<Object> cases = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    Set<String> used = new HashSet<>();
    for (Expr formula : formulas.toList()) {
      Unit unit = formula.dimension().equals(Units.TRUTH.dimension()) ? Units.TRUTH : Units.NUMBER;
      Step goal = step("goal", "goal", unit, formula);
      CostModel model = CostModel.minimising(goal).sections(Section.of("all", "All", goal)).build();
      Object tree = ModelTree.of(model);
      used.addAll(List.of(Trees.json(tree).split("\"")));
      for (double first : AWKWARD) {
        for (double second : AWKWARD) {
          Facts facts = Facts.builder().put(a, first).put(b, second).build();
          cases.add(List.of(tree, facts.values()));
          expected.add(printed(model.worksheet().evaluate(facts)));
        }
      }
    }
    assertThat(used).containsAll(Stream.of(Operator.values()).map(Operator::name).toList());
    String print =
        """
        ([model, facts]) => {
          try {
            return workedSections(Evaluation.blank(model).given([facts]))[0].steps
              .map(step => [step.title, step.formula, step.numbers, step.result].join(" = ")).join("; ");
          } catch (error) {
            return error instanceof OverflowError ? "too large" : error.stack;
          }
        }
        """;
    assertThat(inBrowser(print, cases)).isEqualTo(expected);
  }

  @Test
  void theSameTextsAreReadAsTheSameNumbersOrRefused() {
    String texts =
        "34B|34 billion|1.5bn|2k|7m|1T|35%|35 percent|0.35|35|100%|101%|1,000,000|1 000|1_000|1'000|1,5|1,00|0,100|"
            + "1.000,5|.5|5.|1e9|1E-3|1e999|1e-999|0e999|1e99999999999999999999999|$2.50|US$3|3 USD|€3|-1|−1|-$1|$-1|"
            + "--1|+4|-0|0|1e19|0x10|NaN|Infinity|8 GPUs|３４Ｂ|1.2.3|%|b";
    List<Object> cases = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (NumberType type :
        List.of(
            new NumberType(Units.TOKENS, Range.POSITIVE),
            new NumberType(Units.GPUS, Range.COUNT),
            new NumberType(Units.USD, Range.NOT_NEGATIVE.from(-5)),
            new NumberType(Units.SHARE, Range.SHARE))) {
      for (String text : texts.split("\\|", -1)) {
        Optional<Double> read =
            type.read(
                new Node.Scalar(text, Location.of("file")),
                Reading.of(Vocabulary.NONE, new Problems()));
        cases.add(List.of(text, Form.number(type.unit(), type.range()), read.orElse(Double.NaN)));
        expected.add(text + (read.isPresent() ? " is read" : " is refused"));
      }
    }
    String read =
        """
        ([text, type, expected]) => {
          const value = readNumber(text, type);
          if (typeof value === "string") return `${text} is refused`;
          const again = readNumber(asTyped(value, type.unit), type);
          return value === expected && again === value ? `${text} is read` : `${text} is ${value}, ${again}`;
        }
        """;
    assertThat(inBrowser(read, cases)).isEqualTo(expected);
  }

  private static String printed(Evaluation evaluation) {
    try {
      return WorkedSection.of(evaluation).get(0).steps().stream()
          .map(
              step ->
                  String.join(" = ", step.title(), step.formula(), step.numbers(), step.result()))
          .collect(Collectors.joining("; "));
    } catch (ArithmeticException e) {
      return "too large";
    }
  }

  private static List<String> inBrowser(String function, List<Object> cases) {
    Page page = BROWSER.open("about:blank");
    for (String name : List.of("evaluation", "numbers", "printer", "typing")) {
      page.addScriptTag(
          new Page.AddScriptTagOptions()
              .setPath(Path.of("templates/assets/js/calculator", name + ".js")));
    }
    Object lines =
        page.evaluate(
            "json => JSON.parse(json).map(" + function + ").join('\\n')", Trees.json(cases));
    return ((String) lines).lines().toList();
  }
}
