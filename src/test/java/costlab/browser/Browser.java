package costlab.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A real browser for a test class: {@code @RegisterExtension static final Browser BROWSER = new
 * Browser()}. A test fails if a page logged an error. Where it is not installed the class is
 * skipped, or fails where {@code COSTLAB_REQUIRE_BROWSER} is set.
 */
public final class Browser implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
  private enum Make {
    CHROMIUM("chromium", "chromium-browser", "google-chrome", "chrome.exe"),
    FIREFOX("firefox-esr", "firefox");

    @SuppressWarnings("ImmutableEnumChecker")
    private final String[] executables;

    Make(String... executables) {
      this.executables = executables;
    }
  }

  private final Make make;
  private final List<String> errors = new ArrayList<>();
  private Playwright playwright;
  private com.microsoft.playwright.Browser running;

  public Browser() {
    this(Make.CHROMIUM);
  }

  private Browser(Make make) {
    this.make = make;
  }

  /** A stock Firefox, driven through WebDriver BiDi. */
  public static Browser firefox() {
    return new Browser(Make.FIREFOX);
  }

  /** The address, in a new window 1280 pixels wide. */
  public Page open(String url) {
    return open(url, options -> {});
  }

  /** The address, in a new window with another size, colour scheme, or JavaScript off. */
  public Page open(String url, Consumer<NewContextOptions> settings) {
    NewContextOptions options = new NewContextOptions().setViewportSize(1280, 900);
    settings.accept(options);
    Page page = running.newContext(options).newPage();
    page.onPageError(errors::add);
    page.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            errors.add(message.text() + " at " + message.location());
          }
        });
    page.navigate(url);
    return page;
  }

  /** Lets pass the logged errors that a test has caused on purpose. */
  public void forgive(String words) {
    errors.removeIf(error -> error.contains(words));
  }

  /**
   * What axe finds wrong with the page as it stands: each rule, with the first element at fault.
   */
  public static List<String> violations(Page page) {
    return new AxeBuilder(page)
        .analyze().getViolations().stream()
            .map(rule -> rule.getId() + ": " + rule.getNodes().get(0).getHtml())
            .toList();
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    Path executable = executable().orElseGet(() -> giveUp(context));
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    BrowserType.LaunchOptions options =
        new BrowserType.LaunchOptions().setExecutablePath(executable);
    running =
        make == Make.FIREFOX
            ? playwright.firefox().launch(options.setChannel("moz-firefox"))
            : playwright.chromium().launch(options);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    List.copyOf(running.contexts()).forEach(BrowserContext::close);
    List<String> logged = List.copyOf(errors);
    errors.clear();
    assertThat(logged).as("errors in the browser's console").isEmpty();
  }

  @Override
  public void afterAll(ExtensionContext context) {
    if (playwright != null) {
      playwright.close();
    }
  }

  private Path giveUp(ExtensionContext context) {
    String advice =
        make.executables[0]
            + " was not found. Install it, or name its executable in COSTLAB_"
            + make
            + ".";
    if (System.getenv("COSTLAB_REQUIRE_BROWSER") != null) {
      throw new AssertionError(advice);
    }
    // Maven counts a skipped class but does not print why.
    System.err.println("Skipped " + context.getDisplayName() + ". " + advice);
    return abort(advice);
  }

  private Optional<Path> executable() {
    String named = System.getenv("COSTLAB_" + make);
    if (named != null) {
      assertThat(Path.of(named)).as("COSTLAB_" + make).isExecutable();
      return Optional.of(Path.of(named));
    }
    List<String> folders =
        List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator));
    return Stream.of(make.executables)
        .flatMap(name -> folders.stream().map(folder -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }
}
