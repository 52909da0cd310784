package costlab.site.calculator;

import costlab.calculator.Change;
import costlab.calculator.Control;
import costlab.calculator.Form;
import costlab.input.Quantities;
import costlab.report.Report;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Changes that a reader might make to a form, mistakes among them. */
final class RandomChanges {
  private static final int MOST_FIELDS = 4;
  private static final List<String> ODD_VALUES =
      List.of(
          "",
          "0",
          "-1",
          "1",
          "0.0001",
          "1e17",
          "1e400",
          "35",
          "100%",
          "1,5B",
          "1,000",
          "1,000,000,000",
          "1 000 000",
          "1,000 000",
          "2026-11-05T08:30:15.5+02:00",
          "4096 tokens",
          "€3",
          "$2.50",
          "３４Ｂ",
          "1 000",
          "2.5",
          "<b>",
          "always",
          "h100",
          "0.30000000000000004");

  private final Random random;
  private final Form form;
  private final Map<String, String> assumed;

  RandomChanges(long seed, Form form, Report report) {
    this.random = new Random(seed);
    this.form = form;
    this.assumed = Form.assumed(report);
  }

  List<Change> next() {
    Map<String, Change> changes = new LinkedHashMap<>();
    for (int i = random.nextInt(MOST_FIELDS); i >= 0; i--) {
      String first = anyOf(form.first());
      Control control =
          anyOf(
              form.controls().stream()
                  .filter(
                      oneIn(2)
                          ? each -> each.key().equals(first)
                          : each -> !each.fold().equals("Discounts"))
                  .toList());
      // A price of one's own means nothing without its GPU.
      boolean isOwnPrice = control.key().startsWith("own_price.");
      form.controls().stream()
          .filter(each -> isOwnPrice ? each.key().startsWith("own_price.") : each.equals(control))
          .forEach(each -> changes.put(each.key(), new Change(each.key(), text(each))));
    }
    return List.copyOf(changes.values());
  }

  private String text(Control control) {
    if (oneIn(10)) {
      return anyOf(ODD_VALUES);
    }
    if (control.choices().isEmpty()) {
      return number(control);
    }
    return control.isList()
        ? Stream.generate(() -> anyOf(control.choices()).replace(",", ""))
            .limit(1 + random.nextInt(4))
            .collect(Collectors.joining(", ", "[", "]"))
        : anyOf(control.choices());
  }

  private String number(Control control) {
    String now =
        form.stated()
            .getOrDefault(control.key(), assumed.getOrDefault(control.key(), control.byDefault()));
    if (now.endsWith("%") || control.key().matches("discount.*|mfu|.*share")) {
      return (1 + random.nextInt(990)) / 10.0 + "%";
    }
    double usual = now.matches("[$]?[\\d,.]+[kMBT]?") ? Quantities.parse(now) : 0;
    double size =
        (usual > 0 ? usual : control.key().endsWith("parameters") ? 1e10 : 8)
            * Math.pow(10, 1.4 * random.nextDouble() - 0.7);
    return BigDecimal.valueOf(usual % 1 == 0 ? Math.ceil(size) : size)
        .round(new MathContext(4))
        .toPlainString();
  }

  private boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  private <T> T anyOf(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
