package costlab.site.template;

import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Severity;
import freemarker.cache.StringTemplateLoader;
import freemarker.cache.StrongCacheStorage;
import freemarker.core.HTMLOutputFormat;
import freemarker.core.ParseException;
import freemarker.core.TemplateClassResolver;
import freemarker.core._CoreAPI;
import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TimeZone;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Renders a theme's templates, from any number of threads. Their errors become problems. */
public final class Templates {
  private static final String EXTENSION = ".ftlh";

  /** A page takes milliseconds. */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final Configuration freemarker = new Configuration(Configuration.VERSION_2_3_34);
  private final Problems problems;

  /** The lab's own templates with a loop in them, the only ones that can run for ever. */
  private final List<String> looping = new ArrayList<>();

  private volatile boolean stopped;

  public Templates(Theme theme, Problems problems) {
    this.problems = problems;
    // Templates are loaded from memory, so no name can lead to another file.
    StringTemplateLoader loader = new StringTemplateLoader();
    for (String name : theme.names("")) {
      if (name.endsWith(EXTENSION)) {
        theme.text(name).ifPresent(text -> loader.putTemplate(name, text));
        if (theme.isEdited(name) && theme.text(name).orElse("").contains("#list")) {
          looping.add(name);
        }
      } else if (name.endsWith(".ftl")) {
        problems.warning(
            Location.of(Theme.FOLDER + name),
            "this file is not used; end its name in " + EXTENSION);
      }
    }
    theme.questionMisplaced();
    freemarker.setTemplateLoader(loader);
    freemarker.setCacheStorage(new StrongCacheStorage());
    freemarker.setTemplateUpdateDelayMilliseconds(Long.MAX_VALUE);
    freemarker.setLocalizedLookup(false);
    freemarker.setOutputFormat(HTMLOutputFormat.INSTANCE);
    freemarker.setObjectWrapper(new PlainValues());
    freemarker.setNewBuiltinClassResolver(TemplateClassResolver.ALLOWS_NOTHING_RESOLVER);
    freemarker.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
    freemarker.setLogTemplateExceptions(false);
    freemarker.setWrapUncheckedExceptions(true);
    freemarker.setLocale(Locale.US);
    freemarker.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
    freemarker.setDefaultEncoding("UTF-8");
    freemarker.setOutputEncoding("UTF-8");
    for (String name : looping) {
      try {
        _CoreAPI.addThreadInterruptedChecks(freemarker.getTemplate(name));
      } catch (IOException e) {
        problems.add(explain(name, e));
      }
    }
  }

  /** The template's output, or empty after an error. */
  public Optional<String> render(String name, Map<String, ?> values) {
    if (stopped) {
      return Optional.empty();
    }
    PageBuffer page = new PageBuffer();
    if (looping.isEmpty()) {
      return render(name, values, page, problems);
    }
    Problems found = new Problems();
    try (Watchdog watchdog = new Watchdog(PATIENCE)) {
      try {
        Optional<String> text = render(name, values, page, found);
        if (text.isPresent() || !(watchdog.hasFired() || page.isFull())) {
          problems.addAll(found);
          return text;
        }
      } catch (RuntimeException e) {
        if (!watchdog.hasFired()) {
          throw e;
        }
      }
    }
    stopped = true;
    looping.forEach(
        own ->
            problems.error(
                Location.of(Theme.FOLDER + own),
                "a page was stopped at the limit of 10 seconds or 20,000,000 characters; look here for a loop with no end"));
    return Optional.empty();
  }

  private Optional<String> render(
      String name, Map<String, ?> values, PageBuffer page, Problems problems) {
    try {
      freemarker.getTemplate(name).process(values, page);
      return Optional.of(page.toString());
    } catch (TemplateException | IOException e) {
      problems.add(explain(name, e));
    } catch (StackOverflowError e) {
      problems.error(
          Location.of(Theme.FOLDER + name),
          "a macro or include calls itself without end here; remove the call or give it a way out");
    }
    return Optional.empty();
  }

  private static Problem explain(String name, Throwable error) {
    ParseException unparsed = ExceptionUtils.throwableOfType(error, ParseException.class);
    if (unparsed != null) {
      return problem(
          unparsed.getTemplateName(), unparsed.getLineNumber(), unparsed.getEditorMessage());
    }
    if (error instanceof TemplateException e && e.getLineNumber() != null) {
      // Between its rules, FreeMarker's message has tips on Java that a lab's author cannot use.
      String message =
          e.getMessageWithoutStackTop().split("\n\\s*----|The name was interpreted", 2)[0];
      return problem(
          Objects.requireNonNullElse(e.getTemplateSourceName(), name),
          e.getLineNumber(),
          message.replaceAll(" +\\[in [^\\]]*]", "").strip()
              + "; docs/templates.md lists what a template can use");
    }
    return problem(name, 0, String.valueOf(error.getMessage()));
  }

  private static Problem problem(String name, int line, String message) {
    return new Problem(
        Severity.ERROR,
        new Location(Theme.FOLDER + name, line),
        message.strip().replaceAll("\\s+", " "));
  }
}
