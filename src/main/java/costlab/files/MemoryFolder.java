package costlab.files;

import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problems;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** A lab held in memory, such as one at a git revision. */
final class MemoryFolder implements Folder {
  private final SortedMap<String, byte[]> files;

  MemoryFolder(Map<String, byte[]> files) {
    this.files = new TreeMap<>(files);
  }

  @Override
  public boolean exists(String path) {
    return LabPaths.confine(path)
        .filter(name -> files.containsKey(name) || !under(name).isEmpty())
        .isPresent();
  }

  @Override
  public Optional<byte[]> read(String path, Problems problems) {
    return LabPaths.confine(path, problems)
        .flatMap(
            name -> {
              byte[] bytes = files.get(name);
              if (bytes == null || bytes.length > Limits.FILE_BYTES) {
                problems.error(
                    Location.of(path), bytes == null ? LabPaths.MISSING : LabPaths.TOO_LARGE);
                return Optional.empty();
              }
              return Optional.of(bytes.clone());
            });
  }

  @Override
  public List<String> list(String directory, Problems problems) {
    return LabPaths.confine(directory, problems).stream()
        .flatMap(
            name ->
                under(name).stream()
                    .filter(
                        file ->
                            Arrays.stream(file.substring(name.length()).split("/"))
                                .noneMatch(LabPaths::isIgnored)))
        .toList();
  }

  private Set<String> under(String directory) {
    return directory.isEmpty()
        ? files.keySet()
        : files.subMap(directory + "/", directory + "/" + Character.MAX_VALUE).keySet();
  }
}
