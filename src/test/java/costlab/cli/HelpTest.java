package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Run;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  static Stream<String> commands() {
    return withSubcommands(Main.commandLine()).map(each -> each.getCommandSpec().qualifiedName());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void eachCommandHasExamplesOfItsOwnThatParse(String command) {
    Run help = Run.of((Object[]) arguments(command + " --help"));
    List<String> examples =
        help.out()
            .lines()
            .dropWhile(line -> !line.equals("Examples:"))
            .filter(line -> line.startsWith("  costlab "))
            .map(String::strip)
            .toList();

    assertThat(help.exit()).isZero();
    assertThat(examples).isNotEmpty().allMatch(example -> example.startsWith(command));
    assertThat(examples)
        .allSatisfy(
            example ->
                assertThat(Main.commandLine().parseArgs(arguments(example)).hasSubcommand())
                    .isTrue());
  }

  @Test
  void noCommandShowsTheListOfThem() {
    Run run = Run.of();

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("Commands:", "costlab init my-lab");
  }

  @Test
  void aSlipGetsASuggestionAndNotTheWholeHelp() {
    Run run = Run.of("biuld");

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err())
        .contains("biuld", "costlab build", "costlab --help")
        .doesNotContain("Usage:");
  }

  private static Stream<CommandLine> withSubcommands(CommandLine command) {
    return Stream.concat(
        Stream.of(command),
        command.getSubcommands().values().stream().flatMap(HelpTest::withSubcommands));
  }

  /** What a shell would pass on. */
  private static String[] arguments(String example) {
    return example.replaceFirst("^costlab ", "").replaceFirst(" +[>|#].*", "").split(" +");
  }
}
