package costlab.teavm;

import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Gives the script this package's {@link Platform} in place of Java's. */
public final class Compilation implements SubstitutionPolicy {

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.substitutePackage("costlab.platform", "costlab.teavm");
  }
}
