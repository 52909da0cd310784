package costlab.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** What merging the libraries into one jar could lose. */
class JarIT {
  private static final Pattern NOTICE = Pattern.compile("(?i)META-INF/.*(LICEN[CS]E|NOTICE)[^/]*");
  private static final Pattern JBAKE_SETTINGS =
      Pattern.compile("META-INF/org\\.jbake\\..*\\.properties|default\\.properties");

  @Test
  void jbakesSettingsSurvive() throws IOException {
    assertThat(assertKept(JBAKE_SETTINGS))
        .contains("default.properties", "META-INF/org.jbake.parser.MarkupEngines.properties");
  }

  @Test
  void everyLibrarysNoticesSurvive() throws IOException {
    assertThat(assertKept(NOTICE)).contains("META-INF/NOTICE", "META-INF/NOTICE.txt");
  }

  @Test
  void everyLibraryIsNamedWithItsLicence() throws IOException {
    try (ZipFile jar = new ZipFile(Packaged.JAR.toFile())) {
      List<String> words = List.of(text(jar, "META-INF/costlab/THIRD-PARTY.txt").split("[\\s,]+"));

      assertThat(libraries(jar))
          .isNotEmpty()
          .allSatisfy(
              library ->
                  assertThat(words)
                      .as(library.getName())
                      .anyMatch(word -> library.getName().startsWith(word + "-")));
      assertThat(text(jar, "META-INF/costlab/LICENSE")).contains("MIT");
    }
  }

  /** Gives the names that it compared. */
  private static Set<String> assertKept(Pattern names) throws IOException {
    Set<String> compared = new HashSet<>();
    try (ZipFile jar = new ZipFile(Packaged.JAR.toFile())) {
      for (File file : libraries(jar)) {
        try (ZipFile library = new ZipFile(file)) {
          for (String name :
              library.stream().map(ZipEntry::getName).filter(names.asMatchPredicate()).toList()) {
            assertThat(text(jar, name).contains(text(library, name)))
                .as("%s of %s", name, file)
                .isTrue();
            compared.add(name);
          }
        }
      }
    }
    return compared;
  }

  /** The jars on the class path whose classes are in ours. */
  private static List<File> libraries(ZipFile jar) throws IOException {
    List<File> libraries = new ArrayList<>();
    for (String path : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (path.endsWith(".jar")) {
        try (ZipFile library = new ZipFile(path)) {
          if (library.stream()
              .map(ZipEntry::getName)
              .anyMatch(name -> name.endsWith(".class") && jar.getEntry(name) != null)) {
            libraries.add(new File(path));
          }
        }
      }
    }
    return libraries;
  }

  private static String text(ZipFile zip, String name) throws IOException {
    assertThat(zip.getEntry(name)).as(name).isNotNull();
    return new String(
        zip.getInputStream(zip.getEntry(name)).readAllBytes(), StandardCharsets.ISO_8859_1);
  }
}
