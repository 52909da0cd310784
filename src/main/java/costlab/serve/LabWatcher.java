package costlab.serve;

import costlab.files.Folder;
import costlab.input.Problems;
import costlab.site.output.OutputFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds which files of a lab have changed, by comparing one look at them with the last. The
 * system's events only say when to look: they can be lost, and editors save in many ways.
 */
final class LabWatcher implements Closeable {
  /** Events come late on macOS and never on some shared folders, so look this often anyway. */
  private static final long LOOK_MILLIS = 1_000;

  /** A save can be several writes, and a half-written file would flash an error. */
  private static final long QUIET_MILLIS = 10;

  private final Path lab;
  private final Supplier<List<String>> otherFiles;
  private final WatchService events;
  private Map<String, Stamp> last;

  private record Stamp(long size, FileTime modified, @Nullable Object identity) {}

  /** Watches the lab's source folders, and any other files of it that the supplier names. */
  LabWatcher(Path lab, Supplier<List<String>> otherFiles) throws IOException {
    this.lab = lab;
    this.otherFiles = otherFiles;
    this.events = lab.getFileSystem().newWatchService();
    this.last = look();
  }

  /** Waits until files have been saved, added or removed, and returns their paths in the lab. */
  Set<String> awaitChanges() throws InterruptedException {
    while (true) {
      WatchKey key = events.poll(LOOK_MILLIS, TimeUnit.MILLISECONDS);
      long giveUp = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(LOOK_MILLIS);
      while (key != null) {
        key.pollEvents();
        key.reset();
        key = System.nanoTime() < giveUp ? events.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS) : null;
      }
      Map<String, Stamp> now = look();
      Set<String> changed = new TreeSet<>();
      Stream.concat(last.keySet().stream(), now.keySet().stream())
          .filter(file -> !Objects.equals(last.get(file), now.get(file)))
          .forEach(changed::add);
      last = now;
      if (!changed.isEmpty()) {
        return changed;
      }
    }
  }

  private Map<String, Stamp> look() {
    Problems problems = new Problems();
    List<String> files = new ArrayList<>(otherFiles.get());
    files.removeIf(file -> OutputFolder.SOURCES.contains(file.split("/", -1)[0]));
    OutputFolder.SOURCES.forEach(source -> files.addAll(Folder.of(lab).list(source, problems)));
    // What cannot be listed fails the build, so its removal is a change too.
    problems.all().forEach(problem -> files.add(problem.location().file()));
    Map<String, Stamp> stamps = new HashMap<>();
    Set<Path> folders = new HashSet<>();
    for (String name : files) {
      try {
        Path file = lab.resolve(name);
        BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
        stamps.put(name, new Stamp(found.size(), found.lastModifiedTime(), found.fileKey()));
        Path folder = file.getParent();
        if (folder != null && folders.add(folder)) {
          folder.register(
              events,
              StandardWatchEventKinds.ENTRY_CREATE,
              StandardWatchEventKinds.ENTRY_MODIFY,
              StandardWatchEventKinds.ENTRY_DELETE);
        }
      } catch (IOException | InvalidPathException e) {
        // It has just gone, is a dead link, or cannot be watched; the next look sees any change.
        stamps.putIfAbsent(name, new Stamp(-1, FileTime.fromMillis(0), null));
      }
    }
    return stamps;
  }

  @Override
  public void close() throws IOException {
    events.close();
  }
}
