package costlab.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.catalog.OfferFlag;
import costlab.catalog.Pricing;
import costlab.engine.Kinds;
import costlab.scenario.Actual;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShippedSheetsTest {
  private static final Path FOLDER = Path.of("src/main/sheets");

  static List<String> sheets() throws IOException {
    try (Stream<Path> files = Files.walk(FOLDER)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> FOLDER.relativize(file).toString().replace('\\', '/').replace(".sheet", ""))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("sheets")
  void loadsAndHasATitle(String name) {
    assertThat(FormulaSheet.named(name).chapters().get(0).title()).isNotEqualTo(name);
  }

  @Test
  void everySheetIsAmongTheFormulasOfSomeKind() throws IOException {
    assertThat(
            Stream.concat(
                    Kinds.ALL.stream().flatMap(kind -> kind.formulas().stream()),
                    Actual.formulas().stream())
                .map(Chapter::sheet))
        .containsAll(sheets());
  }

  @Test
  void thePriceSheetKnowsEveryKindOfPrice() {
    assertThat(FormulaSheet.named("price").input("pricing").choices())
        .isEqualTo(
            Stream.concat(Pricing.NAMED.stream().map(Pricing::id), Stream.of("reserved-other"))
                .toList());
  }

  @ParameterizedTest
  @EnumSource
  void eachFlagHasATagThatWeighsItAsTheCatalogDoes(OfferFlag flag) {
    assertThat(FormulaSheet.named("price").tags())
        .filteredOn(tag -> tag.id().equals(flag.id()))
        .extracting(tag -> tag.penalty() > 0)
        .containsExactly(flag.isPassedOver());
  }
}
