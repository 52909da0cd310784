package costlab.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells what an earlier release put in a lab from what the lab's owner did, by short hashes of that
 * release's files and rows.
 */
final class Fingerprints {
  static final String FILE = "released/fingerprints.txt";
  private static final int DIGITS = 12;

  private final Set<String> released;

  Fingerprints() {
    released =
        Folder.builtIn()
            .text(FILE, new Problems())
            .orElseThrow()
            .lines()
            .collect(Collectors.toSet());
  }

  /** The lines of {@link #FILE} for a lab that {@code init} has just made. */
  static Stream<String> of(Folder lab) {
    return Stream.of("data", "schemas", ".github")
        .flatMap(folder -> lab.list(folder, new Problems()).stream())
        .filter(StarterFiles::isOurs)
        .flatMap(
            path ->
                Stream.concat(
                    Stream.of(hash(path), hash(path, lab.text(path, new Problems()).orElseThrow())),
                    CatalogTable.at(path).stream()
                        .flatMap(
                            table ->
                                table.rows(lab, DateOrder.UNSTATED).stream()
                                    .flatMap(
                                        row ->
                                            Stream.of(
                                                hash(path, table.key(row)),
                                                hash(path, table.facts(row)))))));
  }

  /**
   * Whether a release had this path or, under it, this text, this row's key or this row's facts.
   */
  boolean wasReleased(Object... parts) {
    return released.contains(hash(parts));
  }

  private static String hash(Object... parts) {
    try {
      return HexFormat.of()
          .formatHex(
              MessageDigest.getInstance("SHA-256")
                  .digest(List.of(parts).toString().getBytes(UTF_8)))
          .substring(0, DIGITS);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
