package costlab.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.ReaderFactory;

/**
 * Text as editors and spreadsheets save it: UTF-8, UTF-16 with its byte order mark, or
 * Windows-1252.
 */
final class Decoding {
  static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  private Decoding() {}

  /** With no byte order mark. */
  static String decode(byte[] bytes) {
    try {
      return IOUtils.toString(ReaderFactory.createBufferedReader(bytes, WINDOWS_1252));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String withUnixLineEnds(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }
}
