package costlab.site.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlugsTest {
  @ParameterizedTest
  @CsvSource({
    "H100 SXM, h100-sxm",
    "Vast.ai, vast-ai",
    "Société Générale, societe-generale",
    "H100+, h100-plus",
    "../up, up",
    "Aux, aux0",
    "阿里云, 0"
  })
  void aSlugIsAFolderNameOnAnySystem(String name, String slug) {
    assertThat(Slugs.of(List.of(name))).containsEntry(name, slug);
  }

  @Test
  void aNumberedSlugNeverTakesAnotherNamesOwn() {
    assertThat(Slugs.of(List.of("Café", "Cafe 2", "Cafe")))
        .isEqualTo(Map.of("Cafe", "cafe", "Cafe 2", "cafe-2", "Café", "cafe-3"));
  }
}
