package costlab.review;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Jvm;
import costlab.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A real git repository, which ignores the settings of whoever runs the tests. */
record Repository(Path root) {
  static final Map<String, String> ISOLATED =
      Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1");

  static Repository at(Path root) throws Exception {
    Repository repository = new Repository(Files.createDirectories(root));
    repository.git("init", "--quiet", "--initial-branch=main");
    return repository;
  }

  String git(String... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.org"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    builder.environment().putAll(ISOLATED);
    Run run = Jvm.run(builder);
    assertThat(run.exit()).as(run.err()).isZero();
    return run.out();
  }

  void commit() throws Exception {
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message=A change");
  }
}
