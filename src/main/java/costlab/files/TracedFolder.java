package costlab.files;

import costlab.input.Problems;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A folder that notes which paths were asked for, so that they can be watched. */
public final class TracedFolder implements Folder {
  private final Folder lab;
  private final Set<String> asked = ConcurrentHashMap.newKeySet();

  public TracedFolder(Folder lab) {
    this.lab = lab;
  }

  /** Those that were missing too, since their coming is a change. */
  public Set<String> asked() {
    return Set.copyOf(asked);
  }

  @Override
  public boolean exists(String path) {
    return lab.exists(noted(path));
  }

  @Override
  public Optional<byte[]> read(String path, Problems problems) {
    return lab.read(noted(path), problems);
  }

  @Override
  public Optional<InputStream> open(String path, Problems problems) {
    return lab.open(noted(path), problems);
  }

  @Override
  public List<String> list(String directory, Problems problems) {
    return lab.list(directory, problems);
  }

  private String noted(String path) {
    LabPaths.confine(path).ifPresent(asked::add);
    return path;
  }
}
