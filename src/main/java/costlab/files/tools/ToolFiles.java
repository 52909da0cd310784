package costlab.files.tools;

import costlab.files.Folder;
import costlab.input.Extract;
import costlab.input.GpuUse;
import costlab.input.InvalidInputException;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.ToolFormat;
import costlab.input.UsageExport;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** Picks the reader for a format. */
public final class ToolFiles {
  static final double GB_PER_MIB = 1024 * 1024 / 1e9;

  /** Beyond this, a product of two could be infinite. */
  private static final double LARGEST = 1e100;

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
                    case SERVING_BENCHMARK -> ServingBenchmark.read(text, path, models);
                  });
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
      return Optional.empty();
    }
  }

  /** See {@link Folder#usage}. */
  public static void usage(
      Folder lab, UsageExport export, Consumer<GpuUse> sink, Problems problems) {
    try {
      switch (export.format()) {
        case SACCT -> SacctExport.read(lab, export, sink, problems);
        case PROMETHEUS -> DcgmExport.read(lab, export, sink, problems);
        case NVIDIA_SMI -> NvidiaSmiLog.read(lab, export, sink, problems);
      }
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
    }
  }

  /** For a file that could not be read as a table, what it seems to be, where that is known. */
  public static Optional<Problem> notATable(Folder lab, String path) {
    try (BufferedReader text = ExportText.open(lab, path)) {
      return Likeness.of(ExportText.head(text))
          .filter(seen -> seen != Likeness.DEMAND_TABLE)
          .map(seen -> seen.inPlaceOf("a table", path));
    } catch (IOException | InvalidInputException e) {
      // The table's reader has said why it cannot be opened.
      return Optional.empty();
    }
  }

  /** A number as programs write it; NaN for any other text. */
  static double number(String text) {
    // No pattern, since an export has millions. Java would also read "Infinity" and "8d".
    if (text.isEmpty() || !Character.isDigit(text.charAt(text.length() - 1))) {
      return Double.NaN;
    }
    try {
      double number = Double.parseDouble(text);
      return Math.abs(number) < LARGEST ? number : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }
}
