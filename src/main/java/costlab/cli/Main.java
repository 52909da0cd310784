package costlab.cli;

import costlab.input.InvalidInputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** Runs a command. Results go to standard output; progress and problems to standard error. */
@Command(
    name = "costlab",
    description = "Builds a static site of GPU cost estimates that readers can recompute.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    exitCodeOnInvalidInput = Exit.USAGE,
    subcommands = {
      BuildCommand.class,
      CheckCommand.class,
      EstimateCommand.class,
      ServeCommand.class,
      InitCommand.class,
      DiffCommand.class,
      EmbedCommand.class,
      ImportCommand.class,
      AccuracyCommand.class,
      CalibrateCommand.class
    })
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
  }

  /** Gives the exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    int code;
    try {
      code =
          new CommandLine(new Main())
              .setOut(out)
              .setErr(err)
              .setExpandAtFiles(false)
              .setCaseInsensitiveEnumValuesAllowed(true)
              .setExecutionExceptionHandler(Main::explain)
              .execute(args);
    } catch (OutOfMemoryError e) {
      err.println("costlab: out of memory; give Java a larger heap with -Xmx");
      code = Exit.FAILED;
    }
    err.flush();
    return out.checkError() && code == Exit.DONE ? Exit.FAILED : code;
  }

  private static int explain(Exception failure, CommandLine command, ParseResult parsed) {
    PrintWriter err = command.getErr();
    if (failure instanceof InvalidInputException invalid) {
      invalid.problems().forEach(err::println);
      return Exit.INVALID;
    }
    Throwable cause =
        failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
    if (cause != null && cause.getClass() == IOException.class) {
      // Our own, whose message is a whole sentence.
      err.println("costlab: " + cause.getMessage());
    } else if (cause instanceof IOException) {
      err.println("costlab: could not read or write: " + cause);
    } else {
      err.println(
          "costlab: internal failure: "
              + cause
              + ". Set COSTLAB_DEBUG=1 for the details, and please report it.");
    }
    if (System.getenv("COSTLAB_DEBUG") != null) {
      failure.printStackTrace(err);
    }
    return Exit.FAILED;
  }

  /** Whatever the locale, so that the same inputs give the same bytes. */
  private static PrintWriter utf8(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
  }
}
