package costlab.cli;

import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a number of parameters, such as 56B, as a scenario would. */
final class ModelSize implements ITypeConverter<Double> {
  @Override
  public Double convert(String text) {
    try {
      double count = Quantities.parse(text);
      Quantities.checkParameters(text, count);
      if (!(count > 0)) {
        throw new TypeConversionException("a size must be above 0; write one such as 56B");
      }
      return Math.rint(count);
    } catch (UnreadableValueException e) {
      throw new TypeConversionException(e.getMessage());
    }
  }
}
