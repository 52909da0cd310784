package costlab.install;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Jvm;
import costlab.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A user's shell, in the C locale and with nothing of this build in its environment. */
record Shell(Path folder, Map<String, String> environment) {
  private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  /** What the launchers and the tests' scripts need, all of which any Unix has. */
  private static final List<String> UTILITIES =
      List.of(
          "sh",
          "dirname",
          "readlink",
          "grep",
          "locale",
          "uname",
          "find",
          "head",
          "wc",
          "cat",
          "cksum",
          "date",
          "printf",
          "ln",
          "cp",
          "ls");

  /** Its PATH has Java and those utilities, but neither Maven, git nor a compiler. */
  static Shell withOnlyJava(Path folder) throws IOException {
    Files.createDirectories(folder);
    // Not in the test's folder, where JUnit would warn of each link that it removes.
    Path bin = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "only-java");
    Files.createSymbolicLink(bin.resolve("java"), JAVA);
    for (String utility : UTILITIES) {
      Optional<Path> found =
          Stream.of(System.getenv("PATH").split(":"))
              .map(place -> Path.of(place, utility))
              .filter(Files::isExecutable)
              .findFirst();
      if (found.isPresent()) {
        Files.createSymbolicLink(bin.resolve(utility), found.get());
      }
    }
    return new Shell(folder, Map.of("PATH", bin.toString(), "LANG", "C"));
  }

  /** With the tools of whoever runs the tests. */
  static Shell withAllTools(Path folder) {
    return new Shell(folder, Map.of("PATH", System.getenv("PATH"), "LANG", "C"))
        .with("JAVA_HOME", System.getProperty("java.home"));
  }

  Shell with(String variable, Object value) {
    Map<String, String> more = new HashMap<>(environment);
    more.put(variable, value.toString());
    return new Shell(folder, more);
  }

  /** The arguments are the script's $1, $2 and so on. */
  Run run(String script, Object... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-ec", script, "sh"));
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    return Jvm.run(builder);
  }

  /** The standard output of a script that must succeed. */
  String output(String script, Object... arguments) throws IOException, InterruptedException {
    Run run = run(script, arguments);
    assertThat(run.exit()).as("%s%n%s", script, run.err()).isZero();
    return run.out();
  }
}
