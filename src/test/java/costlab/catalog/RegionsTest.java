package costlab.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Report;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionsTest {
  private static final String JOB = "kind: training\nparameters: 8B\nmethod: lora\ntokens: 100M\n";
  private static final String PLAN =
      "kind: plan\nregions: [UK]\nitems:\n  - {name: Tuning, scenario: tune}\n  - {name: Box, gpu: H100 SXM, gpu_count: 1, hours: 10}\n";

  private final Labs lab =
      Labs.catalog()
          .prices("")
          .with(
              "data/prices/regional.csv",
              """
              provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,region
              AWS,H100 SXM,1,on-demand,4,2026-11-01,eu-north-1
              Nebius,H100 SXM,1,on-demand,3,2026-11-01,eu-north1
              Verda,H100 SXM,1,on-demand,2,2026-11-01,Helsinki
              """);

  @Test
  void namesThatDifferByAHyphenAreTwoRegions() {
    assertThat(Rows.answer(lab.estimate(JOB + "regions: [EU-North-1]")))
        .contains("at AWS", "for the region eu-north-1.");
    assertThat(Rows.answer(lab.estimate(JOB + "regions: [eu-north1]"))).contains("at Nebius");
    assertThat(Rows.answer(lab.estimate(JOB + "regions: [EU North 1]"))).contains("at AWS");
    assertThat(Regions.among(List.of("eastus2"), "East US 2")).contains("eastus2");
  }

  @Test
  void aRegionThatLiesInNoAreaIsCountedAndNamed() {
    assertThat(intro(lab.estimate(JOB + "regions: [EU]")))
        .contains("no known region: 1 offer.", "“Helsinki”");
    assertThat(intro(lab.estimate(JOB + "regions: [Helsinki]"))).doesNotContain("no known region");
  }

  @Test
  void aServiceByTheTokenIsNotTakenToBeInTheRegion() {
    lab.with(
        Catalog.TUNING_PRICES,
        "provider,method,usd_per_million_tokens,observed_on\nAWS,lora,0.5,2026-11-01\n");

    assertThat(Rows.answer(lab.estimate(JOB + "regions: [EU]"))).contains("may run outside");
    assertThat(Rows.answer(lab.estimate(JOB)))
        .contains("managed")
        .doesNotContain("may run outside");
  }

  @Test
  void aPlanSaysWhatItsRegionsDoNotReach() {
    lab.scenario("tune", JOB + "regions: [EU]");

    assertThat(Rows.answer(lab.estimate(PLAN)))
        .contains("do not limit Tuning", "offer of the H100 SXM in the plan's regions");
    assertThat(Rows.answer(lab.estimate(PLAN.replace("UK", "Europe"))))
        .contains("others may be cheaper")
        .doesNotContain("do not limit");
  }

  private static String intro(Report report) {
    return report.table("ranking").orElseThrow().intro().plain();
  }

  @Test
  void aFleetWithNoOneRegionIsNotTakenToBeInThePlans() {
    lab.scenario("fleet", "{kind: fleet, gpu: H100 SXM, profile: [{hours: 168, gpus: 8}]}");
    Report plan =
        lab.estimate("{kind: plan, regions: [UK], items: [{name: Pool, scenario: fleet}]}");

    assertThat(plan.answer().leadingCaveats())
        .anyMatch(line -> line.plain().contains("do not limit Pool"));
  }

  /** AWS's eu-north-1 is in Stockholm, and Nebius's eu-north1 in Finland. */
  @ParameterizedTest
  @CsvSource({
    "Sweden, AWS",
    "SE, AWS",
    "Finland, Nebius",
    "United States, Lambda",
    "usa, Lambda",
    "GB, RunPod"
  })
  void aCountryHoldsItsRegionsHoweverItIsSpelt(String country, String provider) {
    lab.with(
        "data/prices/more.csv",
        """
        provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,region
        Lambda,H100 SXM,1,on-demand,5,2026-11-01,us-east-1
        RunPod,H100 SXM,1,on-demand,6,2026-11-01,London
        CoreWeave,H100 SXM,1,on-demand,7,2026-11-01,United States
        """);

    assertThat(Rows.answer(lab.estimate(JOB + "regions: [" + country + "]")))
        .contains("at " + provider);
  }

  /** An area counts as placed, so one with no row would be left out in silence. */
  @Test
  void anOfferInAnAreaIsOnThatAreasContinent() {
    Regions regions = Lab.open(lab.folder(), null, new Problems()).catalog().regions();
    List<String> continents =
        List.of("Europe", "North-America", "South-America", "Asia-Pacific", "Middle-East");

    assertThat(regions.areas()).isNotEmpty().allMatch(area -> regions.isInAny(area, continents));
  }
}
