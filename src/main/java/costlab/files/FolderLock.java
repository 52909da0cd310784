package costlab.files;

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
 * Keeps a second writer out of a lab or an output folder. The operating system holds the lock and
 * drops it when the process dies, so a file left by a killed command stops nobody.
 */
public final class FolderLock implements Closeable {
  public static final String FILE = ".costlab-lock";

  private final Path file;
  private final FileChannel channel;

  private FolderLock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Fails at once if the lock is held, saying that another {@code writer} has it. */
  public static FolderLock acquire(Path folder, String writer) throws IOException {
    Path file = folder.resolve(FILE);
    try {
      Files.createFile(file);
    } catch (FileAlreadyExistsException e) {
      // Another writer is running or was killed; the lock says which.
    }
    try {
      return lock(file, writer);
    } catch (NoSuchFileException | OverlappingFileLockException e) {
      throw busy(writer);
    }
  }

  private static FolderLock lock(Path file, String writer) throws IOException {
    BasicFileAttributes before = attributes(file);
    if (!before.isRegularFile()) {
      throw new IOException(FILE + " is not a regular file; remove it");
    }
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
    try {
      // A writer that ends removes its file, and a lock on a removed file keeps nobody out.
      if (channel.tryLock() == null
          || !Objects.equals(before.fileKey(), attributes(file).fileKey())) {
        throw busy(writer);
      }
      return new FolderLock(file, channel);
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  private static BasicFileAttributes attributes(Path file) throws IOException {
    return Files.readAttributes(file, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
  }

  private static IOException busy(String writer) {
    return new IOException("another " + writer + " holds its lock; wait for that one to finish");
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(file);
    }
  }
}
