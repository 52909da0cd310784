package costlab.files.tools;

import costlab.files.Folder;
import costlab.input.Extract;
import costlab.input.InvalidInputException;
import costlab.input.Problems;
import costlab.input.ToolFormat;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Picks the reader for a format. */
public final class ToolFiles {
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d{1,30}(\\.\\d{0,30})?|\\.\\d{1,30})([eE][+-]?\\d{1,2})?");

  private ToolFiles() {}

  /** See {@link Folder#extract}. */
  public static Optional<Extract> extract(
      Folder lab,
      String path,
      ToolFormat format,
      Function<String, Optional<String>> models,
      Problems problems) {
    try {
      return lab.text(path, problems)
          .map(
              text ->
                  switch (format) {
                    case TRAINER_CONFIG -> TrainerConfig.read(lab, path, text, models);
                    case TRAINER_LOG -> TrainerLog.read(text, path);
                  });
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
      return Optional.empty();
    }
  }

  /** A number as programs write it; NaN for any other text. */
  static double number(String text) {
    return NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
  }
}
