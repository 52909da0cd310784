package costlab.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import costlab.catalog.LaterTables;
import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells what an earlier release put in a lab from what the lab's owner did, by short hashes of that
 * release's files and rows.
 */
final class Fingerprints {
  /**
   * What {@link LaterTables#RECEIVED} would hold in a lab of the first release, which kept none.
   */
  private static final String FIRST_RELEASE = "released/fingerprints.txt";

  private static final int DIGITS = 12;

  private final Set<String> received;
  private final Set<String> firstRelease = linesOf(Folder.builtIn(), FIRST_RELEASE);

  Fingerprints(Folder lab) {
    received = linesOf(lab, LaterTables.RECEIVED);
  }

  private static Set<String> linesOf(Folder folder, String path) {
    return folder.text(path, new Problems()).orElse("").lines().collect(Collectors.toSet());
  }

  /** The lab's record, once it has been offered these files too. */
  byte[] after(Map<String, byte[]> offered) {
    return Stream.concat(received.stream(), of(Folder.of(offered)))
        .distinct()
        .sorted()
        .collect(Collectors.joining("\n", "", "\n"))
        .getBytes(UTF_8);
  }

  private static Stream<String> of(Folder lab) {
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
                                                hash(path, table.meaning(row)))))));
  }

  /**
   * Whether the lab was offered this path or, under it, this text, this row's key or this row's
   * facts.
   */
  boolean wasReleased(Object... parts) {
    String hash = hash(parts);
    return received.contains(hash) || firstRelease.contains(hash);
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
