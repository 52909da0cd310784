package costlab.workbook;

import costlab.formula.Field;
import costlab.formula.Input;
import costlab.formula.Money;
import costlab.formula.Quantity;
import costlab.formula.Step;
import costlab.formula.Units;
import costlab.workbook.LiveModel.InputCell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;

/** The tabs of the inputs and of the working. Both count in dollars, as scenario files do. */
record ModelTabs(Workbook book, LiveModel model, Money money) {
  Tab inputs() {
    Tab tab =
        new Tab(book, "Inputs", widths(32, 30, 14))
            .title("Inputs")
            .paragraph(
                "Type over a blue figure, and the Summary and the Working follow. Amounts here are in US dollars"
                    + " unless their unit says otherwise. A listed price is for all the GPUs at that price.")
            .headings(headings("Input", "Used for", "Key or name", "From"), this::isNumber)
            .frozen();
    if (!money.isDollars()) {
      tab.text("Exchange rate")
          .input(new Amount("", money.perUsd(), Units.NUMBER))
          .named(Amount.RATE)
          .text(money.code() + " per USD")
          .text("")
          .aside("Every amount in " + money.code())
          .aside(Amount.RATE)
          .aside(money.ratedOn())
          .next();
    }
    List<InputCell> prices = new ArrayList<>();
    List<InputCell> facts = new ArrayList<>();
    List<InputCell> chosen = new ArrayList<>();
    tab.heading("From the scenario");
    for (InputCell cell : model.inputs) {
      Field field = model.field(cell.input()).orElse(null);
      if (field != null) {
        tab.text(field.input().heading())
            .input(value(cell.input()))
            .within(field.range(), field.input().unit());
        describe(tab, cell, field.key(), field.stated() ? "stated" : "assumed");
      } else if (model.steps.chosen().contains(cell.input())) {
        chosen.add(cell);
      } else if (model.isRateOf(money, cell.input())) {
        tab.text(cell.input().heading())
            .amount(new Amount("1/" + Amount.RATE, 1 / money.perUsd(), cell.input().unit()));
        describe(tab, cell, CellFormulas.name(cell.input()), "");
      } else {
        (model.isPrice(cell.input()) ? prices : facts).add(cell);
      }
    }
    list(tab, "Prices", prices, tab::input);
    list(tab, "Fixed: chosen for the inputs as exported", chosen, tab::amount);
    list(
        tab,
        "Fixed: from the catalog, the calibration and the scenario's files",
        facts,
        tab::amount);
    return tab;
  }

  Tab working() {
    Tab tab =
        new Tab(book, "Working", widths(30, 64))
            .title("Working")
            .paragraph(
                "Each value is a formula, which names the cells that it uses. A step that the page"
                    + " does not print is here because other inputs could call for it.")
            .headings(headings("Step", "Name", "Notes, as exported"), this::isNumber)
            .frozen();
    for (LiveModel.StepGroup group : model.groups) {
      tab.heading(group.title());
      for (Step step : group.steps()) {
        String formula = model.formulas.cell(model.steps.formula(step));
        tab.text(step.heading()).amount(new Amount(formula, model.steps.value(step), step.unit()));
        finish(tab, step)
            .aside(CellFormulas.name(step))
            .aside(
                model.steps.notes(step).stream()
                    .map(note -> note.print(model.row.evaluation(), money))
                    .collect(Collectors.joining(" ")))
            .next();
      }
    }
    return tab;
  }

  private void list(Tab tab, String heading, List<InputCell> cells, Consumer<Amount> write) {
    if (!cells.isEmpty()) {
      tab.heading(heading);
    }
    for (InputCell cell : cells) {
      tab.text(cell.input().heading());
      write.accept(value(cell.input()));
      describe(tab, cell, CellFormulas.name(cell.input()), "");
    }
  }

  private void describe(Tab tab, InputCell cell, String key, String from) {
    finish(tab, cell.input()).aside(cell.usedFor()).aside(key).aside(from).next();
  }

  /** Names a quantity's cell, and adds its unit and any amount in the lab's currency. */
  private Tab finish(Tab tab, Quantity quantity) {
    Amount dollars = model.amount(quantity, quantity.unit());
    tab.named(CellFormulas.name(quantity)).text(dollars.unitWords());
    if (money.isDollars()) {
      return tab;
    }
    return dollars.in(money).equals(dollars) ? tab.text("") : tab.amount(dollars.in(money));
  }

  private Amount value(Input input) {
    return new Amount("", model.steps.value(input), input.unit());
  }

  private int[] widths(int... last) {
    IntStream first = money.isDollars() ? IntStream.of(44, 20, 22) : IntStream.of(44, 20, 22, 16);
    return IntStream.concat(first, IntStream.of(last)).toArray();
  }

  private List<String> headings(String first, String... last) {
    List<String> headings = new ArrayList<>(List.of(first, "Value", "Unit"));
    if (!money.isDollars()) {
      headings.add("In " + money.code());
    }
    headings.addAll(List.of(last));
    return headings;
  }

  private boolean isNumber(int column) {
    return column == 1 || (column == 3 && !money.isDollars());
  }
}
