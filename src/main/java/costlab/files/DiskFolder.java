package costlab.files;

import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** A lab on a file system. Symbolic links are followed only while they stay inside it. */
final class DiskFolder implements Folder {

  private final Path root;

  DiskFolder(Path root) {
    this.root = realPath(root);
  }

  @Override
  public boolean exists(String path) {
    return LabPaths.confine(path)
        .flatMap(this::resolve)
        .filter(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))
        .isPresent();
  }

  @Override
  public Optional<byte[]> read(String path, Problems problems) {
    return take(path, Limits.FILE_BYTES, Files::readAllBytes, problems);
  }

  @Override
  public Optional<InputStream> open(String path, Problems problems) {
    return take(path, Long.MAX_VALUE, Files::newInputStream, problems);
  }

  @FunctionalInterface
  private interface Taker<T> {
    T from(Path file) throws IOException;
  }

  private <T> Optional<T> take(String path, long mostBytes, Taker<T> taker, Problems problems) {
    return LabPaths.confine(path, problems)
        .flatMap(
            name -> {
              try {
                Path file =
                    resolve(name).orElseThrow(() -> new NoSuchFileException(name)).toRealPath();
                Optional<String> refusal = refusal(file, mostBytes);
                if (refusal.isEmpty()) {
                  return Optional.of(taker.from(file));
                }
                problems.error(Location.of(path), refusal.get());
              } catch (IOException e) {
                problems.error(Location.of(path), explain(e));
              }
              return Optional.empty();
            });
  }

  @Override
  public List<String> list(String directory, Problems problems) {
    Optional<Path> start =
        LabPaths.confine(directory, problems).filter(this::exists).flatMap(this::resolve);
    if (start.isEmpty()) {
      return List.of();
    }
    Lister lister = new Lister(start.get(), problems);
    try {
      Files.walkFileTree(
          start.get(), EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, lister);
    } catch (IOException e) {
      problems.error(Location.of(directory), explain(e));
    }
    return lister.files.stream().sorted().toList();
  }

  private Optional<Path> resolve(String name) {
    try {
      return Optional.of(root.resolve(name));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private Optional<String> refusal(Path real, long mostBytes) throws IOException {
    if (!real.startsWith(root)) {
      return Optional.of(LabPaths.LINK_OUT);
    }
    // A checkout's credentials are in .git/config, and a message could quote them.
    if (real.startsWith(root.resolve(".git"))) {
      return Optional.of(
          "this leads into .git, which is not part of the lab; name a file of the lab");
    }
    BasicFileAttributes attributes = Files.readAttributes(real, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      return Optional.of("this is not a regular file; name a file, not a folder or a device");
    }
    return attributes.size() > mostBytes ? Optional.of(LabPaths.TOO_LARGE) : Optional.empty();
  }

  private static String explain(IOException e) {
    if (e instanceof FileSystemLoopException) {
      return "a symbolic link here leads back to its own folder; remove it";
    }
    return e instanceof NoSuchFileException
        ? LabPaths.MISSING
        : "this cannot be read; check its path and permissions";
  }

  private static Path realPath(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      // Nothing is there, so reading it will say so.
      return path.toAbsolutePath().normalize();
    }
  }

  private final class Lister extends SimpleFileVisitor<Path> {
    private final Path start;
    private final Problems problems;
    private final List<String> files = new ArrayList<>();
    private int entries;

    Lister(Path start, Problems problems) {
      this.start = start;
      this.problems = problems;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path directory, BasicFileAttributes attributes) {
      return admits(directory) ? next() : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (!file.equals(start) && admits(file)) {
        files.add(name(file));
      }
      return next();
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException e) {
      if (admits(file)) {
        problems.error(Location.of(name(file)), explain(e));
      }
      return next();
    }

    private boolean admits(Path path) {
      if (!path.equals(start) && LabPaths.isIgnored(String.valueOf(path.getFileName()))) {
        return false;
      }
      if ((path.equals(start) || Files.isSymbolicLink(path)) && !realPath(path).startsWith(root)) {
        problems.error(Location.of(name(path)), LabPaths.LINK_OUT);
        return false;
      }
      return true;
    }

    private FileVisitResult next() {
      if (++entries <= Limits.FOLDER_ENTRIES) {
        return FileVisitResult.CONTINUE;
      }
      problems.error(
          Location.of(name(start)),
          "this folder has "
              + Limits.passed(Limits.FOLDER_ENTRIES, "files and folders")
              + "; split the lab");
      return FileVisitResult.TERMINATE;
    }

    private String name(Path path) {
      return LabPaths.slashed(root.relativize(path));
    }
  }
}
