package costlab.cli;

import costlab.site.Progress;
import java.io.Console;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** One line that counts scenarios, and is wiped when they are done. A log gets none of it. */
final class TerminalProgress implements Progress {
  /** With fewer, a build is over before the line could be read. */
  private static final int FEWEST_SHOWN = 20;

  private static final int UPDATES = 100;

  private final PrintWriter err;

  private TerminalProgress(PrintWriter err) {
    this.err = err;
  }

  static Progress on(PrintWriter err) {
    return isTerminal() ? new TerminalProgress(err) : Progress.SILENT;
  }

  @Override
  public void rendered(int done, int total) {
    if (total >= FEWEST_SHOWN && (done == total || done % Math.max(1, total / UPDATES) == 0)) {
      String line = String.format(Locale.ROOT, "Rendering scenarios: %,d of %,d", done, total);
      err.print((done == total ? " ".repeat(line.length()) : line) + "\r");
      err.flush();
    }
  }

  /** A console speaks only for standard input and output, so this also looks for {@code 2>log}. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal came after Java 17.
  private static boolean isTerminal() {
    Console console = System.console();
    if (console == null || Files.isRegularFile(Path.of("/dev/stderr"))) {
      return false;
    }
    try {
      // Java 22 to 24 have a console even without a terminal.
      return (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException e) {
      return true;
    }
  }
}
