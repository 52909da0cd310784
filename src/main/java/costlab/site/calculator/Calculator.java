package costlab.site.calculator;

import static costlab.site.calculator.Trees.each;
import static costlab.site.calculator.Trees.object;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.lab.Definition;
import costlab.lab.Lab;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Picker;
import costlab.report.Report;
import costlab.scenario.Kind;
import costlab.site.calculator.SharedScripts.Script;
import costlab.site.view.Html;
import costlab.site.view.SharedFile;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What the pages of one lab need for their calculators. Safe to share between threads. */
public final class Calculator {
  /**
   * One page's calculator.
   *
   * @param data the page's own JSON
   * @param files the scripts that it loads, for whoever writes the site's shared files
   */
  public record OnPage(Html data, List<SharedFile> files) {
    /** For a report that the browser cannot work out again. */
    static final OnPage NONE = new OnPage(Html.EMPTY, List.of());

    /** The {@code calculator} variable of a template. */
    public Map<String, Object> view() {
      return Map.of("data", data, "scripts", files.stream().map(SharedFile::path).toList());
    }
  }

  private final Lab lab;
  private final SharedScripts scripts = new SharedScripts();

  public Calculator(Lab lab) {
    this.lab = lab;
  }

  public OnPage of(Definition definition, Report report) {
    Calculation calculation = report.calculation();
    if (calculation == null
        || (calculation.allFields().isEmpty() && calculation.pickers().isEmpty())) {
      return OnPage.NONE;
    }
    Kind kind =
        lab.kinds().stream()
            .filter(each -> each.id().equals(report.heading().kind()))
            .findFirst()
            .orElseThrow();
    Set<SharedFile> files = new LinkedHashSet<>();
    Function<Script, String> load =
        script -> {
          files.add(script.file());
          return script.name();
        };
    CostModel model = calculation.model();
    List<Option> options = calculation.options();
    Form form = Form.of(kind, report, calculation);
    List<Field> fields = Form.controls(calculation.fields(), calculation.adjustments());
    Object data =
        object(
            "model", load.apply(scripts.ofSame(model, () -> ModelTree.of(model))),
            "options",
                load.apply(scripts.ofSame(options, () -> OptionsTree.of(options, lab.context()))),
            "form", load.apply(scripts.ofEqual(form, form::tree)),
            "pickers", each(calculation.pickers(), picker -> picker(picker, load)),
            "values", each(fields, Field::value),
            "stated", fields.stream().filter(Field::stated).map(Field::key).toList(),
            "gpus", calculation.gpus(),
            "featuredGpu", calculation.featuredGpu(),
            "rows", report.heading().rankingRows(),
            "file", FileTree.of(definition.keys(), kind, lab.context()));
    return new OnPage(new Html(Trees.json(data)), List.copyOf(files));
  }

  private Object picker(Picker picker, Function<Script, String> load) {
    Map<String, Facts> choices = picker.choices();
    return object(
        "key", picker.key(),
        "words", picker.words(),
        "chosen", picker.chosen(),
        "replaces", picker.replaces(),
        "choices", load.apply(scripts.ofSame(choices, () -> Trees.pairs(choices, Facts::values))));
  }
}
