package costlab.cli;

import costlab.input.Problems;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that works on the lab which {@code --source} names, and gives an {@link Exit} code. */
abstract class LabCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin LabOptions lab;

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  PrintWriter err() {
    return spec.commandLine().getErr();
  }

  void print(Problems problems) {
    problems.all().forEach(err()::println);
  }

  /** A mistake in the command, and not in the lab. */
  ParameterException misuse(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
