package costlab.site.calculator;

import static costlab.site.calculator.Trees.each;
import static costlab.site.calculator.Trees.object;

import costlab.formula.Facts;
import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.formula.Unit;
import costlab.keys.Key;
import costlab.ranking.Adjustment;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Vendor;
import costlab.scenario.Kind;
import costlab.scenario.Market;
import costlab.scenario.Wording;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A calculation's fields without their values, and its facts. Most scenarios of a kind have equal
 * ones, and so share a file.
 *
 * @param order the sentence on how the ranking is sorted; empty where the page shows no ranking
 * @param tied the providers whose ties the report discloses
 */
record Form(
    Kind kind,
    List<Field> fields,
    List<Adjustment> adjustments,
    Facts facts,
    String heldFixed,
    String order,
    List<Vendor> tied) {
  static Form of(Kind kind, Report report, Calculation calculation) {
    return new Form(
        kind,
        blank(calculation.fields()),
        calculation.adjustments().stream()
            .map(each -> new Adjustment(each.label(), each.text(), blank(each.fields())))
            .toList(),
        calculation.facts(),
        calculation.heldFixed(),
        report
            .table(Report.RANKING)
            .filter(table -> showsOutputs(table, calculation))
            .map(table -> table.intro().plain().split("(?<=\\.) ", 2)[0])
            .orElse(""),
        report.disclosure().tied());
  }

  /** One field for each key, in the order of the page's values. */
  static List<Field> controls(List<Field> fields, List<Adjustment> adjustments) {
    Map<String, Field> byKey = new LinkedHashMap<>();
    fields.forEach(field -> byKey.putIfAbsent(field.key(), field));
    adjustments.forEach(
        each -> each.fields().forEach(field -> byKey.putIfAbsent(field.key(), field)));
    return List.copyOf(byKey.values());
  }

  Object tree() {
    return object(
        "fields",
        each(controls(fields, adjustments), Form::control),
        "bindings",
        each(fields, Form::binding),
        "adjustments",
        each(adjustments, Form::adjustment),
        "rivals",
        each(kind.keys().stream().filter(key -> !key.rival().isEmpty()).toList(), Form::rivalry),
        "gpusKey",
        kind.keys().contains(Market.GPUS) ? Market.GPUS.name() : null,
        "facts",
        facts.values(),
        "heldFixed",
        heldFixed,
        "order",
        order,
        "tied",
        each(tied, vendor -> OptionsTree.label(Option.PROVIDER.name(), vendor.name(), vendor)));
  }

  /** A kind may publish a ranking of its own making, which the browser cannot redo. */
  private static boolean showsOutputs(Table table, Calculation calculation) {
    return Collections.indexOfSubList(
            table.columns(), Wording.columns(calculation.model().outputs()))
        == 1;
  }

  private static List<Field> blank(List<Field> fields) {
    return fields.stream().map(field -> field.withValue(0)).toList();
  }

  private static Object control(Field field) {
    Input input = field.input();
    return object(
        "key", field.key(),
        "words", input.heading(),
        "help", field.help(),
        "optional", field.optional(),
        "choices",
            field.isNumeric()
                ? null
                : input.choices().isEmpty() ? List.of("no", "yes") : input.choices(),
        "number", field.isNumeric() ? number(input.unit(), field.range()) : null);
  }

  static Object number(Unit unit, Range range) {
    return object(
        "unit",
        Trees.unit(unit),
        "range",
        object(
            "min", range.min(),
            "includesMin", range.includesMin(),
            "max", range.max(),
            "whole", range.whole(),
            "words", range.describe(unit)));
  }

  private static Object binding(Field field) {
    return List.of(field.key(), field.input().name());
  }

  private static Object adjustment(Adjustment adjustment) {
    return object(
        "label", adjustment.label().name(),
        "text", adjustment.text(),
        "bindings", each(adjustment.fields(), Form::binding));
  }

  private static Object rivalry(Key<?> key) {
    return object("keys", List.of(key.name(), key.rival()), "required", key.isRequired());
  }
}
