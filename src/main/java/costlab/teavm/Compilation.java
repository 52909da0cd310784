package costlab.teavm;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM what to put in the script besides the classes that it finds. */
public final class Compilation extends SimpleSubstitutionPolicy {
  @Override
  public void contribute(SubstitutionSink sink) {
    sink.substitutePackage("costlab.platform", "costlab.teavm");
  }
}
