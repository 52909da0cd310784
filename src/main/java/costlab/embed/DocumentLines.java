package costlab.embed;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * A file's lines, held so that writing them back gives the same bytes.
 *
 * @param lines each with its own line ending, and the first with any byte order mark
 * @param charset ISO-8859-1 stands for any encoding that is not Unicode
 */
record DocumentLines(List<String> lines, Charset charset) {
  private static final Pattern LINE = Pattern.compile("[^\\r\\n]*+(?:\\r\\n?|\\n)|[^\\r\\n]++");
  private static final Pattern NOT_CONTENT = Pattern.compile("^\uFEFF|[\\r\\n]+$");

  static DocumentLines of(byte[] bytes) throws IOException {
    Charset found =
        Charset.forName(XmlStreamReader.builder().setByteArray(bytes).get().getEncoding());
    boolean lossless =
        found.name().startsWith("UTF")
            && Arrays.equals(new String(bytes, found).getBytes(found), bytes);
    Charset charset = lossless ? found : StandardCharsets.ISO_8859_1;
    return new DocumentLines(
        LINE.matcher(new String(bytes, charset)).results().map(line -> line.group()).toList(),
        charset);
  }

  boolean isUnicode() {
    return !charset.equals(StandardCharsets.ISO_8859_1);
  }

  /** The lines without their endings. */
  List<String> text() {
    return lines.stream().map(line -> NOT_CONTENT.matcher(line).replaceAll("")).toList();
  }

  /** Puts content between a block's markers, with the indent and line ending of the first. */
  DocumentLines with(Block block, String content) {
    String marker = lines.get(block.begin());
    if (block.isInline()) {
      int mark = marker.startsWith("\uFEFF") ? 1 : 0;
      List<String> changed = new ArrayList<>(lines);
      changed.set(
          block.begin(),
          marker.substring(0, mark + block.from()) + content + marker.substring(mark + block.to()));
      return new DocumentLines(changed, charset);
    }
    String indent = marker.substring(0, marker.length() - marker.stripLeading().length());
    String ending = marker.endsWith("\r\n") ? "\r\n" : marker.substring(marker.length() - 1);
    List<String> changed = new ArrayList<>(lines.subList(0, block.begin() + 1));
    content.lines().forEach(line -> changed.add((line.isEmpty() ? "" : indent) + line + ending));
    changed.addAll(lines.subList(block.end(), lines.size()));
    return new DocumentLines(changed, charset);
  }

  byte[] bytes() {
    return String.join("", lines).getBytes(charset);
  }
}
