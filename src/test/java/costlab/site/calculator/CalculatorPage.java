package costlab.site.calculator;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** A page with a calculator, as a reader works it. */
record CalculatorPage(Page page) {
  /** Quick typing: well inside the pause after which a value counts. */
  private static final int MILLISECONDS_A_KEY = 30;

  Locator field(String key) {
    return page.locator("#calculator [data-key='" + key + "']");
  }

  /** Replaces what a box holds, key by key, and leaves the cursor in it. */
  void type(String key, String text) {
    Locator box = unfolded(key).locator("input");
    box.selectText();
    box.press("Backspace");
    box.pressSequentially(
        text, new Locator.PressSequentiallyOptions().setDelay(MILLISECONDS_A_KEY));
  }

  void enter(String key, String text) {
    type(key, text);
    page.keyboard().press("Enter");
    settled();
  }

  void choose(String key, String choice) {
    unfolded(key).locator("select").selectOption(choice);
    settled();
  }

  /** Ticks or unticks. */
  void tick(String key, String choice) {
    unfolded(key).locator("button").click();
    field(key).getByLabel(choice, new Locator.GetByLabelOptions().setExact(true)).click();
    page.keyboard().press("Escape");
    settled();
  }

  void click(String label) {
    page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(label).setExact(true))
        .first()
        .click();
  }

  /** Waits for the engine, where the inputs need it. */
  CalculatorPage settled() {
    page.locator("body:not(.not-updated) #calculator").waitFor();
    return this;
  }

  String figure() {
    return page.innerText("#answer .answer-figure strong");
  }

  String status() {
    return page.textContent(".calculator-status");
  }

  String problem(String key) {
    return field(key).locator(".calculator-problem").innerText();
  }

  /** The keys of the fields that are not folded away, in order. */
  List<String> first() {
    return page.locator("#calculator > .calculator-fields > *").all().stream()
        .map(each -> each.getAttribute("data-key"))
        .toList();
  }

  String copied(String button) {
    click(button);
    page.locator("#calculator textarea:visible").waitFor();
    return page.inputValue("#calculator textarea");
  }

  String downloaded(String button) throws IOException {
    return Files.readString(page.waitForDownload(() -> click(button)).path());
  }

  private Locator unfolded(String key) {
    if (!field(key).isVisible()) {
      page.locator("#calculator details:has([data-key='" + key + "']) > summary").click();
    }
    return field(key);
  }
}
