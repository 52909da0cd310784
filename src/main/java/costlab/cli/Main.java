package costlab.cli;

import costlab.input.InvalidInputException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command. Results go to standard output; progress and problems to standard error. */
@Command(
    name = "costlab",
    description = "Builds a static site of GPU cost estimates that readers can recompute.",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    scope = ScopeType.INHERIT,
    footer = {
      "%nExamples:",
      "  costlab init my-lab",
      "  costlab serve --source my-lab",
      "  costlab estimate job.yaml --set tokens=2B",
      "  costlab import --help",
      "%nExits with 0 on success, 1 for errors in the lab or a failed --check, 2 for a",
      "mistake in the command, 3 when --fail-above trips, and 4 if costlab could not finish."
    })
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          BuildCommand.class,
          CheckCommand.class,
          EstimateCommand.class,
          ServeCommand.class,
          InitCommand.class,
          DiffCommand.class,
          EmbedCommand.class,
          ImportCommand.class,
          UpdateCommand.class,
          AccuracyCommand.class,
          CalibrateCommand.class,
          CompletionCommand.class);

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
  }

  /** Gives the exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... args) {
    int code;
    try {
      code = commandLine(args).setOut(out).setErr(err).execute(args);
    } catch (OutOfMemoryError e) {
      err.println("costlab: out of memory; give Java a larger heap, as with JAVA_OPTS=-Xmx2g");
      code = Exit.FAILED;
    }
    err.flush();
    return out.checkError() && code == Exit.DONE ? Exit.FAILED : code;
  }

  /** Reading every command's options is a tenth of a short run, so only the one named is read. */
  static CommandLine commandLine(String... args) {
    // No option uses these, and picocli takes a twentieth of a short run to look for them.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.setProperty("picocli.disable.closures", "true");
    CommandLine main = new CommandLine(new Main());
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(type -> type != CompletionCommand.class && args.length > 0)
            .filter(type -> type.getAnnotation(Command.class).name().equals(args[0]))
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(main::addSubcommand);
    return main.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(Main::explainUsage)
        .setExecutionExceptionHandler(Main::explain);
  }

  /** The whole help would bury the mistake, so it is shown only where a command is missing. */
  private static int explainUsage(ParameterException mistake, String[] args) {
    CommandLine command = mistake.getCommandLine();
    PrintWriter err = command.getErr();
    err.println(mistake.getMessage());
    if (!UnmatchedArgumentException.printSuggestions(mistake, err)
        && !command.getSubcommands().isEmpty()) {
      command.usage(err);
    } else {
      err.println("See \"" + command.getCommandSpec().qualifiedName() + " --help\".");
    }
    return Exit.USAGE;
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

  /** From the jar's manifest, which loose classes do not have. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"costlab " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
