package costlab.cli;

import costlab.export.Excerpt;
import costlab.export.Format;
import costlab.export.Origin;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import costlab.input.Yaml;
import costlab.lab.Definition;
import costlab.lab.Lab;
import costlab.report.Report;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "estimate", description = "Prints one scenario's report.")
final class EstimateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private LabOptions lab;

  @Parameters(paramLabel = "ID_OR_FILE", description = "A scenario of the lab.")
  private String id;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Changes a key; an empty value removes it.")
  private Map<String, String> changes = new LinkedHashMap<>();

  @Option(names = "--format", defaultValue = "text", description = "text, json or csv.")
  private Format format;

  @Override
  public Integer call() {
    Problems problems = new Problems();
    Lab opened = Lab.open(lab.folder(), null, problems);
    Optional<Definition> found = opened.definition(id, problems);
    problems.throwIfErrors();
    Definition definition =
        found.orElseThrow(
            () ->
                new InvalidInputException(
                    Location.of("data/scenarios"), opened.unknownScenario(id)));
    for (Map.Entry<String, String> change : changes.entrySet()) {
      Optional<Node> value =
          Yaml.parse(change.getValue(), Location.of("--set " + change.getKey()), problems);
      problems.throwIfErrors();
      definition = definition.with(change.getKey(), value.orElseThrow());
    }
    Optional<Report> worked = opened.report(definition, problems);
    problems.throwIfErrors();
    problems.all().forEach(spec.commandLine().getErr()::println);
    Report report = worked.orElseThrow();
    spec.commandLine()
        .getOut()
        .print(
            format.write(new Excerpt(report, format.parts(report).get(0), Origin.UNPUBLISHED, 10)));
    return Exit.DONE;
  }
}
