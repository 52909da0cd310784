package costlab.teavm;

import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Gives the script this package's {@link Platform} and {@link StepCompiler} in place of Java's. */
public final class Compilation implements SubstitutionPolicy {

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.substitutePackage("costlab.platform", "costlab.teavm");
    sink.selectClasses("costlab.formula.StepCompiler"::equals)
        .replacePackage("costlab.formula", "costlab.teavm");
  }
}
