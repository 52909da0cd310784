package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Only writing a site's bytes, on every core. They are read in batches with the clock stopped. */
record Floor(Path site, Path copy) implements Trial {
  private static final int FILES_PER_BATCH = 500;

  @Override
  public Sample run() throws Exception {
    List<Path> files = Disk.files(site);
    ExecutorService cores =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    Set<Path> folders = ConcurrentHashMap.newKeySet();
    try {
      double seconds = 0;
      for (int from = 0; from < files.size(); from += FILES_PER_BATCH) {
        List<Callable<Path>> writes = new ArrayList<>();
        for (Path file : files.subList(from, Math.min(files.size(), from + FILES_PER_BATCH))) {
          byte[] bytes = Files.readAllBytes(site.resolve(file));
          writes.add(() -> write(copy.resolve(file), bytes, folders));
        }
        long start = System.nanoTime();
        for (Future<Path> write : cores.invokeAll(writes)) {
          write.get();
        }
        seconds += Sample.secondsSince(start);
      }
      return new Sample(seconds, Double.NaN, Disk.bytes(copy));
    } finally {
      cores.shutdown();
      Disk.delete(copy);
    }
  }

  private static Path write(Path file, byte[] bytes, Set<Path> folders) throws IOException {
    if (!folders.contains(file.getParent())) {
      folders.add(Files.createDirectories(file.getParent()));
    }
    return Files.write(file, bytes);
  }
}
