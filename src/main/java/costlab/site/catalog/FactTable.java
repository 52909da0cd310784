package costlab.site.catalog;

import costlab.formula.Numbers;
import costlab.report.Listing;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Sources;
import java.util.ArrayList;
import java.util.List;

/** The facts about one GPU or provider, a row each. */
final class FactTable {
  private record Fact(String name, Value value, String source) {}

  private final List<Fact> facts = new ArrayList<>();

  FactTable add(String name, Value value) {
    return add(name, value, "");
  }

  FactTable add(String name, Value value, String source) {
    facts.add(new Fact(name, Text.of("{}", value), source));
    return this;
  }

  Table table(String id, String title, Text intro) {
    boolean sourced = facts.stream().anyMatch(fact -> !fact.source().isEmpty());
    return new Listing<Fact>()
        .words("item", "Item", Fact::name)
        .value("value", "Value", Fact::value)
        .value(
            "source",
            sourced ? "Source" : "",
            fact ->
                fact.source().isEmpty() ? Value.BLANK : Sources.cite("", fact.source()).citation())
        .table(id, title, intro, facts);
  }

  static Value orUnknown(String text) {
    return new Value.Words(text.isEmpty() ? Numbers.UNKNOWN : text);
  }
}
