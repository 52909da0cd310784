package costlab.site.output;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/**
 * Keeps a second build out of an output folder. The operating system holds the lock and drops it
 * when the process dies, so a file left by a killed build stops nobody.
 */
final class BuildLock implements Closeable {
  static final String FILE = SitePaths.OWN_PREFIX + "lock";

  private final Path file;
  private final FileChannel channel;

  private BuildLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  static BuildLock acquire(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    try {
      Files.createFile(file);
    } catch (FileAlreadyExistsException e) {
      // Another build is running or was killed; the lock says which.
    }
    try {
      return lock(file);
    } catch (NoSuchFileException | OverlappingFileLockException e) {
      throw busy();
    }
  }

  private static BuildLock lock(Path file) throws IOException {
    BasicFileAttributes before = attributes(file);
    if (!before.isRegularFile()) {
      throw new IOException(FILE + " is not a regular file; remove it");
    }
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    try {
      // A build that ends removes its file, and a lock on a removed file keeps nobody out.
      if (channel.tryLock() == null
          || !Objects.equals(before.fileKey(), attributes(file).fileKey())) {
        throw busy();
      }
      return new BuildLock(file, channel);
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  private static BasicFileAttributes attributes(Path file) throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
  }

  private static IOException busy() {
    return new IOException("another build holds its lock; wait for that one to finish");
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(file);
    }
  }
}
