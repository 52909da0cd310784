package costlab.files;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Objects;

/** Finds the lab that is packed with the classes, the first time that it is needed. */
final class BuiltInFolder {
  private static final String RESOURCE = "/costlab/built-in";

  static final Folder INSTANCE = Folder.of(root());

  private BuiltInFolder() {}

  /** A jar stays open for as long as the program runs. */
  private static Path root() {
    URL url =
        Objects.requireNonNull(
            BuiltInFolder.class.getResource(RESOURCE), RESOURCE + " is not on the class path");
    try {
      if (url.openConnection() instanceof JarURLConnection jar) {
        return FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI())).getPath(RESOURCE);
      }
      return Path.of(url.toURI());
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot open " + url, e);
    }
  }
}
