package costlab.review;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.catalog.Catalog;
import org.junit.jupiter.api.Test;

class TokenCostsTest {
  /** The job has a billion tokens, and costs $112 on rented GPUs. */
  private static Labs tuning(String rows) {
    return Edits.lab()
        .with(Catalog.TUNING_PRICES, "provider,method,usd_per_million_tokens,observed_on\n" + rows);
  }

  private static Labs hosting(String rates) {
    return Edits.lab()
        .with(
            Catalog.API_PRICES,
            "provider,model,usd_per_million_input,usd_per_million_output,observed_on\nCivo,Llama-3.1-70B,"
                + rates
                + ",2026-08-01");
  }

  @Test
  void aChangedPriceIsNamedThoughTheRentStays() {
    assertThat(Edits.text(tuning("Civo,lora,2,2026-08-01"), tuning("Civo,lora,3,2026-08-01")))
        .contains("1 scenario changed", "$2,000 at Civo to $3,000 at Civo", "Civo $2.00 to $3.00");
  }

  @Test
  void aNewVerdictAndATiedProvidersRiseAreNews() {
    String civo = "Civo,lora,2,2026-08-01\n";
    assertThat(Edits.text(tuning(civo), tuning(civo + "Example Cloud,lora,0.1,2026-08-01")))
        .contains("paying by the token is now cheaper", "rises to first place", "added at $0.10");
  }

  @Test
  void aTenfoldMoveIsQuestioned() {
    assertThat(Edits.text(hosting("0.2,0.6"), hosting("0.2,6")))
        .contains("The price of output for Llama-3.1-70B at Civo is 10 times higher");
  }
}
