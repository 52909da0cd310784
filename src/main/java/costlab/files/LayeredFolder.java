package costlab.files;

import costlab.input.Problems;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One folder's files in place of another's. */
record LayeredFolder(Folder top, Folder beneath) implements Folder {
  @Override
  public boolean exists(String path) {
    return top.exists(path) || beneath.exists(path);
  }

  /** A writer may move a file from the top into place at any moment. */
  @Override
  public Optional<byte[]> read(String path, Problems problems) {
    return top.read(path, new Problems()).or(() -> beneath.read(path, problems));
  }

  @Override
  public Optional<InputStream> open(String path, Problems problems) {
    return top.open(path, new Problems()).or(() -> beneath.open(path, problems));
  }

  @Override
  public List<String> list(String directory, Problems problems) {
    return Stream.concat(
            top.list(directory, new Problems()).stream(),
            beneath.list(directory, problems).stream())
        .distinct()
        .sorted()
        .toList();
  }
}
