package costlab.site.output;

import costlab.files.LabPaths;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder that a lab's site may safely be written to. It need not exist yet. */
public final class OutputFolder {
  /** The folders of a lab that a build reads. */
  public static final List<String> SOURCES = List.of("data", "content", "templates");

  private static final String ELSEWHERE = "; choose another folder with --output";

  private final Path root;
  private final String name;

  private OutputFolder(Path root, String name) {
    this.root = root;
    this.name = name;
  }

  /** The lab's own {@code site/}. */
  public static OutputFolder of(Path lab) {
    return of(lab, lab.resolve("site"));
  }

  /** Refuses a folder where a build could harm the lab, or that a link in the lab redirects. */
  public static OutputFolder of(Path lab, Path output) {
    Path labRoot = real(lab);
    Path root = real(output);
    for (Path step = output.toAbsolutePath(); step.getParent() != null; step = step.getParent()) {
      Path entry = real(step.getParent()).resolve(step.getFileName());
      if (Files.isSymbolicLink(entry) && entry.startsWith(labRoot)) {
        throw new InvalidInputException(
            Location.of(nameOf(entry, labRoot)),
            "this is a symbolic link, and a build writes through no link in the lab; remove it, or"
                + " name the real folder with --output");
      }
    }
    OutputFolder folder = new OutputFolder(root, nameOf(root, labRoot));
    if (labRoot.startsWith(root)) {
      throw folder.refusal(
          (labRoot.equals(root) ? "is the lab itself" : "holds the lab") + ELSEWHERE);
    }
    for (String source : Stream.concat(SOURCES.stream(), Stream.of(".git")).toList()) {
      Path sources = real(labRoot.resolve(source));
      if (root.startsWith(sources) || sources.startsWith(root)) {
        throw folder.refusal("overlaps the lab's " + source + "/" + ELSEWHERE);
      }
    }
    if (Files.exists(root, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(root)) {
      throw folder.refusal("is a file" + ELSEWHERE);
    }
    return folder;
  }

  /** The folder's real path. */
  public Path root() {
    return root;
  }

  /** As messages name it: relative to the lab if it is inside, or else in full. */
  public String name() {
    return name;
  }

  /** Locks the folder and starts a build that will replace its site. */
  public Destination replace() {
    try {
      refuseIfSomeoneElses();
      return Replacement.start(this);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Starts a build that writes nothing, and reports where the folder differs from it. */
  public Destination compare() {
    return new FreshnessCheck(this);
  }

  Location locate(String path) {
    return Location.of(name + "/" + path);
  }

  UncheckedIOException failure(IOException cause) {
    String reason =
        cause instanceof AccessDeniedException
            ? "permission denied for " + cause.getMessage()
            : String.valueOf(cause.getMessage());
    String message = "cannot write the site to " + name + ": " + reason;
    return new UncheckedIOException(message, new IOException(message, cause));
  }

  private void refuseIfSomeoneElses() throws IOException {
    if (!Files.isDirectory(root)) {
      return;
    }
    List<String> names;
    try (Stream<Path> entries = Files.list(root)) {
      names = entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    }
    Optional<String> foreign =
        names.stream()
            .filter(entry -> !entry.equals(".gitignore") && !entry.startsWith(SitePaths.OWN_PREFIX))
            .findFirst();
    if (foreign.isPresent()
        && !Files.exists(root.resolve(Manifest.FILE), LinkOption.NOFOLLOW_LINKS)) {
      throw refusal(
          "holds "
              + Problem.quote(foreign.get())
              + " and no earlier build; build into an empty folder, and add your own files"
              + " afterwards");
    }
  }

  private InvalidInputException refusal(String reason) {
    return new InvalidInputException(Location.of(name), "the output folder " + reason);
  }

  private static String nameOf(Path path, Path lab) {
    Path shown = path.startsWith(lab) && !path.equals(lab) ? lab.relativize(path) : path;
    return LabPaths.slashed(shown);
  }

  /** The path with every link resolved, as far as it exists. */
  private static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException e) {
      Path parent = absolute.getParent();
      if (parent == null) {
        return absolute;
      }
      // After "missing/..", the path may be back among names that exist, and are links.
      Path resolved = real(parent).resolve(absolute.getFileName()).normalize();
      return resolved.equals(absolute) ? resolved : real(resolved);
    }
  }
}
