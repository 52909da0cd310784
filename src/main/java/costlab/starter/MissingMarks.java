package costlab.starter;

import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.input.Problems;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.lang3.ArrayUtils;

/** The first release read UTF-16 with no byte order mark, so such a file is given its mark. */
public final class MissingMarks {
  private static final Pattern TEXT_FILE =
      Pattern.compile("(?i).*\\.(ya?ml|json|csv|tsv|txt|md|ftlh?|css|js)");

  private MissingMarks() {}

  public static Proposal in(Path root) {
    Folder lab = Folder.of(root);
    // What cannot be read is for a build to report.
    Problems ignored = new Problems();
    Map<String, byte[]> marked = new TreeMap<>();
    Stream.of("data", "content", "templates")
        .flatMap(folder -> lab.list(folder, ignored).stream())
        .filter(TEXT_FILE.asMatchPredicate())
        .forEach(
            path ->
                lab.read(path, ignored)
                    .flatMap(MissingMarks::marked)
                    .ifPresent(bytes -> marked.put(path, bytes)));
    return new Proposal(
        new LabEdit(root, marked),
        LabUpdate.list("UTF-16 that needs a byte order mark", marked.keySet()));
  }

  /** Half of the first character is a zero, by which that release knew such a file. */
  private static Optional<byte[]> marked(byte[] bytes) {
    if (bytes.length < 2 || (bytes[0] == 0) == (bytes[1] == 0)) {
      return Optional.empty();
    }
    ByteOrderMark mark = bytes[0] == 0 ? ByteOrderMark.UTF_16BE : ByteOrderMark.UTF_16LE;
    return Optional.of(ArrayUtils.addAll(mark.getBytes(), bytes));
  }
}
