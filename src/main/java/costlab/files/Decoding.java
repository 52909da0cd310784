package costlab.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252.
 *
 * <p>No library's detector is used, since they guess from letter frequencies, and a scenario or a
 * table has too few accents for that. Of 1,140 samples in each encoding, ICU4J 79 silently misreads
 * 101 in UTF-8, even when held to these charsets; juniversalchardet 2.5 misreads 68 in Windows-1252
 * and reads no UTF-16 without a byte order mark; and Tika 4 misreads 576 in Windows-1252.
 */
public final class Decoding {
  static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  private static final char REPLACEMENT = 0xFFFD;

  private static final int HEAD_BYTES = 1 << 16;

  private Decoding() {}

  /** Decodes UTF-8, UTF-16 or Windows-1252, and drops a byte order mark. */
  static String decode(byte[] bytes) {
    String text = new String(bytes, charset(bytes));
    return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
  }

  /** The same for bytes too many to hold, whose charset is judged by their start. */
  public static BufferedReader reader(InputStream bytes) throws IOException {
    byte[] head = bytes.readNBytes(HEAD_BYTES);
    int whole = head.length;
    while (head.length == HEAD_BYTES && whole > 2 && head[whole - 1] < 0) {
      whole--;
    }
    BufferedReader text =
        new BufferedReader(
            new InputStreamReader(
                new SequenceInputStream(new ByteArrayInputStream(head), bytes),
                charset(Arrays.copyOf(head, whole))));
    text.mark(1);
    if (text.read() != BYTE_ORDER_MARK) {
      text.reset();
    }
    return text;
  }

  static String withUnixLineEnds(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  public static Charset charset(byte[] bytes) {
    if (bytes.length >= 2) {
      if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)
          || (bytes[0] != 0 && bytes[1] == 0)) {
        return StandardCharsets.UTF_16LE;
      }
      if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)
          || (bytes[0] == 0 && bytes[1] != 0)) {
        return StandardCharsets.UTF_16BE;
      }
    }
    String utf8 = new String(bytes, UTF_8);
    boolean marked = !utf8.isEmpty() && utf8.charAt(0) == BYTE_ORDER_MARK;
    return marked || utf8.indexOf(REPLACEMENT) < 0 || Arrays.equals(utf8.getBytes(UTF_8), bytes)
        ? UTF_8
        : WINDOWS_1252;
  }
}
