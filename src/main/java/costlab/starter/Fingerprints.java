package costlab.starter;

import static java.nio.charset.StandardCharsets.UTF_8;

import costlab.catalog.LaterTables;
import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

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
    Set<String> hashes = new TreeSet<>(received);
    Folder lab = Folder.of(offered);
    for (String path : offered.keySet()) {
      if (StarterFiles.isOurs(path)) {
        hashes.add(hash(path));
        hashes.add(hash(path, lab.text(path, new Problems()).orElseThrow()));
        CatalogTable.at(path).ifPresent(table -> addRows(table, lab, hashes));
      }
    }
    return (String.join("\n", hashes) + "\n").getBytes(UTF_8);
  }

  private static void addRows(CatalogTable table, Folder lab, Set<String> hashes) {
    for (Map<String, String> row : table.rows(lab, DateOrder.UNSTATED)) {
      hashes.add(hash(table.path(), table.key(row)));
      hashes.add(hash(table.path(), table.meaning(row)));
    }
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
    return DigestUtils.sha256Hex(List.of(parts).toString()).substring(0, DIGITS);
  }
}
