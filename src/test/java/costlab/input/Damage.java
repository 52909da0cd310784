package costlab.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;

/** Breaks a file in the ways that editors, merges and downloads do. */
public final class Damage {
  private static final List<String> SCRAPS =
      List.of(
          "\"",
          "'",
          ",",
          ";",
          "\t",
          "\n",
          "\r",
          ": ",
          "- ",
          "[",
          "]",
          "{",
          "}",
          "&a ",
          "*a",
          "<<: ",
          "? ",
          "!!binary ",
          "!x ",
          "|",
          "#",
          "%",
          "\\",
          "\\U",
          "\\x",
          "---\n",
          "1e999",
          "-",
          "0",
          "9999999999",
          "€",
          "“",
          "”",
          "😀",
          "null",
          "/",
          ".");

  private Damage() {}

  /** The text with a few bytes changed, removed, repeated or put in, the same for the same seed. */
  public static byte[] of(String text, long seed) {
    Random random = new Random(seed);
    byte[] bytes = text.getBytes(UTF_8);
    for (int edits = 1 + random.nextInt(4); edits > 0 && bytes.length > 0; edits--) {
      int from = random.nextInt(bytes.length);
      int to = Math.min(bytes.length, from + random.nextInt(6));
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      out.write(bytes, 0, from);
      switch (random.nextInt(8)) {
        case 0 -> out.write(random.nextInt(256));
        case 1 -> to = bytes.length;
        case 2 -> to = random.nextInt(bytes.length);
        default -> out.writeBytes(SCRAPS.get(random.nextInt(SCRAPS.size())).getBytes(UTF_8));
      }
      out.write(bytes, to, bytes.length - to);
      bytes = out.toByteArray();
    }
    return bytes;
  }
}
