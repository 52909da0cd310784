package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.report.Chart;
import costlab.report.Plot;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhatIfChartsTest {
  @ParameterizedTest
  @ValueSource(strings = {"USD", "EUR"})
  void aQuarterOnThePriceIsAQuarterOnTheRentInAnyCurrency(String currency) {
    Report report =
        Labs.catalog()
            .without("data/prices/")
            .with("data/exchange-rates.csv", "currency,per_eur,observed_on\nUSD,1.25,2026-11-12\n")
            .with(
                "data/prices/quote.csv",
                "provider,gpu,gpu_count,pricing,price_per_hour,currency,observed_on\n"
                    + "Verda,H100 SXM,1,on-demand,2,%s,2026-11-12\n".formatted(currency))
            .estimate("{kind: training, parameters: 7B, tokens: 1B, method: lora}");

    Plot.Swing price = swing(report, "Listed price");

    assertThat(price.atLowered() / report.number("cost_usd")).isCloseTo(0.75, within(1e-9));
    assertThat(price.atRaised() / report.number("cost_usd")).isCloseTo(1.25, within(1e-9));
  }

  /** A hundred GPU-hours at $2 on one GPU, so a quarter more tokens would take 125 hours. */
  @Test
  void anInputIsKeptWhereOneOfItsEndsCannotBeDone() {
    Report report =
        Labs.catalog()
            .prices("Verda,H100 SXM,1,on-demand,2,2026-11-12,\n")
            .estimate(
                "{kind: training, parameters: 1B, tokens: 30B, mfu: 50%, gpu_count: 1, deadline_hours: 110}");

    Plot.Swing tokens = swing(report, "Training tokens");

    assertThat(tokens.atLowered()).isCloseTo(150, within(1e-9));
    assertThat(tokens.atRaised()).isNaN();
  }

  private static Plot.Swing swing(Report report, String input) {
    return report.exhibits().stream()
        .filter(exhibit -> exhibit.id().equals("tornado"))
        .flatMap(chart -> ((Plot.Tornado) ((Chart) chart).plot()).swings().stream())
        .filter(swing -> swing.input().equals(input))
        .findFirst()
        .orElseThrow();
  }
}
