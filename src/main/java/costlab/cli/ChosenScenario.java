package costlab.cli;

import costlab.engine.Definition;
import costlab.engine.Kinds;
import costlab.export.Json;
import costlab.files.Folder;
import costlab.files.LabPaths;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.lab.Settings;
import costlab.scenario.Kind;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scenario that a command line names, by id or by file, and the lab to work it out in.
 *
 * @param published whether it is one of that lab's own, and so has a page on its site
 */
record ChosenScenario(Lab lab, Definition definition, boolean published) {
  private static final Pattern FILE_NAME = Pattern.compile("(?i)\\.(ya?ml|json)$");

  /** The lab that the scenario's file lies in, if it is a file and there is one. */
  static Optional<Path> labAround(String idOrFile) {
    return file(idOrFile).stream()
        .flatMap(file -> Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent))
        .filter(folder -> Files.isRegularFile(folder.resolve(Settings.FILE)))
        .findFirst();
  }

  /** A null {@code root} stands for the built-in catalog. */
  static ChosenScenario find(
      String idOrFile,
      @Nullable Path root,
      @Nullable LocalDate asOf,
      Function<Path, Folder> opening,
      Problems problems)
      throws IOException {
    Folder folder = root == null ? Folder.builtIn() : opening.apply(root);
    ForkJoinPool.commonPool().execute(() -> loadSheets(idOrFile, folder));
    Lab lab = Lab.openWithQuotes(folder, asOf, problems);
    Path file = file(idOrFile).orElse(null);
    if (file == null) {
      Optional<Definition> found = lab.definition(idOrFile, problems);
      if (found.isEmpty()) {
        problems.throwIfErrors();
        throw notFound(idOrFile, lab, root != null);
      }
      return new ChosenScenario(lab, found.get(), root != null);
    }
    Path real = file.toRealPath();
    Path home =
        root != null && real.startsWith(root.toRealPath())
            ? root.toRealPath()
            : Objects.requireNonNull(real.getParent());
    String name = LabPaths.slashed(home.relativize(real));
    Definition definition =
        only(Lab.definitionsIn(opening.apply(home), name, problems), name, problems);
    return new ChosenScenario(
        root == null ? lab.reading(new DataBeside(opening.apply(home), lab.folder())) : lab,
        definition,
        name.startsWith("data/scenarios/"));
  }

  /** Parsing a kind's sheets is a tenth of a run, and need not wait for the catalog. */
  private static void loadSheets(String idOrFile, Folder lab) {
    Problems unheard = new Problems();
    Path file = file(idOrFile).orElse(null);
    Optional<Definition> found =
        file == null
            ? Lab.definitionIn(lab, idOrFile, unheard)
            : Lab.definitionsIn(
                    Folder.of(Objects.requireNonNull(file.getParent())),
                    file.toFile().getName(),
                    unheard)
                .stream()
                .findFirst();
    found.flatMap(definition -> Kinds.of(definition.keys(), unheard)).ifPresent(Kind::keys);
  }

  /** With {@code --set}. Its page on the site then has other inputs, and is not its working. */
  ChosenScenario with(String key, Node value) {
    return new ChosenScenario(lab, definition.changing(key, value), false);
  }

  /** A title often quotes the inputs, so one that no longer fits them says what changed. */
  ChosenScenario titledWith(String changes) {
    String title =
        definition.keys().get("title").orElse(null) instanceof Node.Scalar written
            ? written.text()
            : definition.id();
    return with("title", new Node.Scalar(title + " (with " + changes + ")", Location.of("--set")));
  }

  /** Whether the site, which is made without those quotes, would say anything else. */
  boolean restsOnPrivateQuotes(@Nullable LocalDate asOf) {
    return lab.withoutPrivateQuotes(asOf).filter(open -> !data(open).equals(data(lab))).isPresent();
  }

  private Optional<String> data(Lab in) {
    return in.report(definition, new Problems()).map(Json::write);
  }

  static boolean isFile(String idOrFile) {
    return file(idOrFile).isPresent();
  }

  private static Optional<Path> file(String idOrFile) {
    return Optional.of(idOrFile)
        .filter(name -> FILE_NAME.matcher(name).find())
        .map(name -> Path.of(name).toAbsolutePath().normalize())
        .filter(Files::isRegularFile);
  }

  private static InvalidInputException notFound(String idOrFile, Lab lab, boolean hasLab) {
    if (FILE_NAME.matcher(idOrFile).find()) {
      return new InvalidInputException(
          Location.of(idOrFile), "there is no such file; check the path");
    }
    return new File(idOrFile).isFile()
        ? new InvalidInputException(
            Location.of(idOrFile), "a scenario's file ends in .yaml, .yml or .json; rename it")
        : new InvalidInputException(
            Location.of("data/scenarios"),
            lab.unknownScenario(idOrFile)
                + (hasLab
                    ? ""
                    : " (there is no lab in this folder, so only the built-in examples were searched; name your file, or add --source DIR)"));
  }

  private static Definition only(List<Definition> definitions, String file, Problems problems) {
    if (definitions.size() > 1) {
      problems.error(
          Location.of(file),
          "its matrix makes "
              + definitions.size()
              + " scenarios; name one of them in a lab by its id, such as "
              + Problem.quote(definitions.get(0).id())
              + ", or remove the matrix and use --set");
    }
    if (definitions.size() != 1) {
      throw new InvalidInputException(problems.all());
    }
    return definitions.get(0);
  }

  /** With no lab, the files that a scenario names are beside it, or else built in. */
  private record DataBeside(Folder beside, Folder builtIn) implements Folder {
    @Override
    public boolean exists(String path) {
      return beside.exists(withinData(path)) || builtIn.exists(path);
    }

    @Override
    public Optional<byte[]> read(String path, Problems problems) {
      return beside.exists(withinData(path)) || !builtIn.exists(path)
          ? beside.read(withinData(path), problems)
          : builtIn.read(path, problems);
    }

    @Override
    public Optional<InputStream> open(String path, Problems problems) {
      return beside.exists(withinData(path))
          ? beside.open(withinData(path), problems)
          : Folder.super.open(path, problems);
    }

    @Override
    public List<String> list(String directory, Problems problems) {
      return builtIn.list(directory, problems);
    }

    private static String withinData(String path) {
      return path.replaceFirst("^data/", "");
    }
  }
}
