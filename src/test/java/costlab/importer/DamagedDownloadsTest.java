package costlab.importer;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.input.Damage;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Problems;
import costlab.input.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.io.file.PathUtils;

class DamagedDownloadsTest {
  private static final List<String> PRICE_LISTS =
      List.of(
          PriceFormatsTest.SKYPILOT
              + ",T4,1,,,,0.3,0.1,r,r-a\n"
              + "n1-highmem-4,,,4,26,,0.2,,r,r-a\n"
              + "big_sxm,H100,8,,,\"{'a': 1}\",24,9,north,\n",
          PriceFormatsTest.GPUHUNT + "m1,us,4,2,A100,80.0,False,\nm1,us,1,2,Z9,80.0,True,\n",
          PriceFormatsTest.SNAPSHOT);

  @Property(tries = 300, seed = "8")
  void damagedBytesAreImportedOnceOrRefusedWithNothingChanged(@ForAll long seed)
      throws IOException {
    Path directory = Files.createTempDirectory("costlab");
    try {
      ScratchLab lab = ScratchLab.in(directory);
      int kind = Math.floorMod(seed, PRICE_LISTS.size() + 1);
      boolean model = kind == PRICE_LISTS.size();
      Path file =
          Files.write(
              directory.resolve("download"),
              Damage.of(
                  model ? ModelImportTest.TOY.formatted("llama", "") : PRICE_LISTS.get(kind),
                  seed));
      Map<String, String> before = lab.files();
      try {
        run(lab, file, kind);
      } catch (InvalidInputException e) {
        assertThat(e.problems()).anyMatch(problem -> problem.severity() == Severity.ERROR);
        assertThat(lab.files()).isEqualTo(before);
        return;
      }
      assertThat(run(lab, file, kind)).contains("No file changed");
    } finally {
      PathUtils.deleteDirectory(directory);
    }
  }

  private static String run(ScratchLab lab, Path file, int kind) throws IOException {
    return kind == PRICE_LISTS.size()
        ? new ModelImport(file, "Mine", Double.NaN, Double.NaN).into(lab.root(), DateOrder.UNSTATED)
        : lab.importPrices(
            List.of(PriceFormat.SKYPILOT, PriceFormat.GPUHUNT, PriceFormat.GPURENTALPRICES)
                .get(kind),
            file,
            "acme",
            "2026-11-01",
            new Problems());
  }
}
