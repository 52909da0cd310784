package costlab.site.template;

import java.io.IOException;
import java.io.Writer;

/** Collects a page, and stops a template that would print until memory runs out. */
final class PageBuffer extends Writer {
  /** Several times the longest page, the table of all prices of a large catalog. */
  private static final int MOST_CHARACTERS = 20_000_000;

  private final StringBuilder text = new StringBuilder(1 << 16);
  private boolean full;

  boolean isFull() {
    return full;
  }

  @Override
  public void write(char[] characters, int offset, int length) throws IOException {
    admit(length).append(characters, offset, length);
  }

  @Override
  public void write(String more) throws IOException {
    admit(more.length()).append(more);
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}

  @Override
  public String toString() {
    return text.toString();
  }

  private StringBuilder admit(int length) throws IOException {
    if (text.length() + length > MOST_CHARACTERS) {
      full = true;
      throw new IOException(
          "a page has passed the limit of 20,000,000 characters; look for a loop with no end");
    }
    return text;
  }
}
