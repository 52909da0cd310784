package costlab.cli;

import costlab.catalog.Catalog;
import costlab.export.Excerpt;
import costlab.export.Format;
import costlab.export.Origin;
import costlab.export.Part;
import costlab.files.Folder;
import costlab.files.Yaml;
import costlab.formula.Money;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.keys.Overrides;
import costlab.lab.Lab;
import costlab.lab.MovedDate;
import costlab.lab.Settings;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.workbook.ReportWorkbook;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "estimate",
    description = "Print one scenario's report. With no lab, it uses the built-in catalog.",
    footer = {
      "%nExamples:",
      "  costlab estimate lora-34b --part answer",
      "  costlab estimate lora-34b --set tokens=2B --set mfu=40%%",
      "  costlab estimate job.yaml --format csv > ranking.csv",
      "  costlab estimate plan-quarter --format xlsx --output budget.xlsx"
    })
final class EstimateCommand extends LabCommand {
  /** Enough to compare, and few enough that a table fits a terminal. */
  private static final int TERMINAL_ROWS = 10;

  private static final Text PRIVATE =
      Text.of("Private: this uses vendors' quotes that the published site leaves out.");

  @Parameters(
      paramLabel = "ID_OR_FILE",
      description = "A scenario's id, or a .yaml, .yml or .json file.")
  private String scenario;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Change a key; an empty value removes it.")
  private Map<String, String> changes = new LinkedHashMap<>();

  @Option(
      names = "--format",
      paramLabel = "F",
      defaultValue = "text",
      converter = OutputFormat.FormatNames.class,
      completionCandidates = OutputFormat.FormatNames.class,
      description = "One of ${COMPLETION-CANDIDATES} (default: text).")
  private OutputFormat format;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write to this file, and print nothing. xlsx needs it.")
  private @Nullable Path output;

  @Option(
      names = "--part",
      paramLabel = "P",
      description = "answer, brief, steps, or the id of a table or chart, such as ranking.")
  private @Nullable String part;

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "Rows to show of a long table. JSON and CSV always have all.")
  private @Nullable Integer rows;

  @Option(
      names = "--as-of",
      paramLabel = "DATE",
      converter = BuildOptions.AsOf.class,
      description = "Judge the age of prices on this date, such as 2026-11-12, or \"today\".")
  private @Nullable LocalDate asOf;

  @Option(
      names = "--currency",
      paramLabel = "CODE",
      description = "Show amounts in this currency, such as EUR. JSON and CSV stay in dollars.")
  private @Nullable String currency;

  @Override
  public Integer call() throws IOException {
    checkOptions();
    Problems problems = new Problems();
    Path root = root();
    OutputFile file = output == null ? null : new OutputFile(output);
    Function<Path, Folder> opening = file == null ? Folder::of : file::watching;
    ChosenScenario chosen =
        changed(ChosenScenario.find(scenario, root, asOf, opening, problems), problems);
    Lab shown = inCurrency(chosen.lab(), problems);
    Optional<Report> found = shown.report(chosen.definition(), problems);
    problems.throwIfErrors();
    boolean isPrivate = chosen.restsOnPrivateQuotes(asOf);
    Report report = found.orElseThrow().warnedBy(isPrivate ? List.of(PRIVATE) : List.of());
    if (file != null && file.isAnInput(root)) {
      throw misuse(
          "--output would overwrite a scenario, or a file that this one reads; name another file");
    }
    Settings settings = chosen.lab().settings();
    Origin origin =
        new Origin(
            chosen.published() && !isPrivate ? settings.baseUrl() : "",
            settings.publisher() + (root == null ? ", whose built-in catalog this uses" : ""));
    Format as = format.text();
    byte[] bytes =
        as == null
            ? new ReportWorkbook(report, origin, shown.money()).bytes()
            : as.write(excerpt(as, report, origin)).getBytes(StandardCharsets.UTF_8);
    print(problems);
    if (isPrivate) {
      // A table or a badge has no place for a caveat.
      err().println(PRIVATE.plain());
    }
    if (root != null && asOf == null) {
      MovedDate.byNewestPrices(chosen.lab()).ifPresent(err()::println);
    }
    if (file == null) {
      out().print(new String(bytes, StandardCharsets.UTF_8));
    } else {
      file.write(bytes);
    }
    if (root == null) {
      out().flush();
      err().println(ageOf(chosen.lab().catalog()));
      if (!ChosenScenario.isFile(scenario) || !report.related().isEmpty()) {
        err()
            .println(
                "With no lab, an id names one of costlab's own examples, never a file of yours.");
      }
    }
    return Exit.DONE;
  }

  private void checkOptions() {
    String fault = null;
    if (rows != null && rows < 1) {
      fault = "--rows must be 1 or more, not " + rows;
    } else if (changes.containsKey("")) {
      fault = "--set needs a key before its =, as in --set tokens=2B";
    } else if (format.text() == null && output == null) {
      fault = "--format xlsx writes a file; name it, as with --output budget.xlsx";
    } else if (format.text() == null && (part != null || rows != null)) {
      fault = "a workbook holds the whole report; leave out --part and --rows";
    } else if (format.text() != null
        && String.valueOf(output).toLowerCase(Locale.ROOT).endsWith(".xlsx")) {
      fault = "a file named " + output + " should hold a workbook; add --format xlsx";
    }
    if (fault != null) {
      throw misuse(fault);
    }
  }

  private Lab inCurrency(Lab opened, Problems problems) {
    Location at = Location.of("--currency");
    Lab shown = currency == null ? opened : opened.shownIn(new Node.Scalar(currency, at), problems);
    return format.isData()
        ? shown.shownIn(new Node.Scalar(Money.DOLLARS.code(), at), problems)
        : shown;
  }

  /** The lab that was named, the one here, or the one around the file; else null. */
  private @Nullable Path root() {
    return spec.commandLine().getParseResult().hasMatchedOption("--source")
            || lab.folder().exists(Settings.FILE)
        ? lab.source()
        : ChosenScenario.labAround(scenario).orElse(null);
  }

  private ChosenScenario changed(ChosenScenario written, Problems problems) {
    ChosenScenario chosen = written;
    for (Map.Entry<String, String> change : changes.entrySet()) {
      Location at = Location.of("--set " + change.getKey());
      Optional<Node> value = Yaml.parse(change.getValue(), at, problems);
      if (change.getKey().matches("matrix(\\..*)?")) {
        problems.warning(
            at, "this has no effect, since one scenario is worked out; set its key to one value");
      } else if (change.getValue().isBlank()
          && Overrides.missesAName(chosen.definition().keys(), change.getKey())) {
        problems.warning(at, "the scenario has no such entry to remove; check its spelling");
      }
      if (value.isPresent()) {
        chosen = chosen.with(change.getKey(), value.get());
      }
    }
    if (changes.isEmpty() || changes.containsKey("title") || format.text() == Format.JSON) {
      return chosen;
    }
    return chosen.titledWith(
        changes.entrySet().stream().map(Object::toString).collect(Collectors.joining(", ")));
  }

  private Excerpt excerpt(Format as, Report report, Origin origin) {
    Part shown =
        (part == null ? as.parts(report).stream().findFirst() : as.part(report, part))
            .orElseThrow(() -> misuse(as.refusal(report, Objects.toString(part, Part.WHOLE.id()))));
    int usual = report.heading().rankingRows();
    if (as == Format.TEXT) {
      usual = shown.equals(Part.WHOLE) ? TERMINAL_ROWS : Excerpt.ALL_ROWS;
    }
    return new Excerpt(report, shown, origin, Objects.requireNonNullElse(rows, usual));
  }

  /** The clock decides only this note on standard error, never the report. */
  private static String ageOf(Catalog catalog) {
    LocalDate newest = catalog.newestObservation().orElseThrow();
    long days = Math.max(0, ChronoUnit.DAYS.between(newest, LocalDate.now(ZoneOffset.UTC)));
    return "\nThere is no lab here, so this used the built-in catalog. Its newest price, of "
        + new Value.Day(newest).plain()
        + ",\nis "
        + days
        + (days == 1 ? " day" : " days")
        + " old. To use newer prices, start a lab with \"costlab init DIR\" and import them.";
  }
}
