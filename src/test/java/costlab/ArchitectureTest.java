package costlab;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import costlab.cli.Main;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The arrows between packages, as docs/architecture.md gives them. */
class ArchitectureTest {
  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  /** Each package may use these, and whatever they may use. */
  private static final Map<String, List<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("formula", List.of()),
          Map.entry("input", List.of()),
          Map.entry("ranking", List.of("formula")),
          Map.entry("keys", List.of("formula", "input")),
          Map.entry("report", List.of("ranking")),
          Map.entry("catalog", List.of("input", "report")),
          Map.entry("scenario", List.of("catalog", "keys")),
          Map.entry("lab", List.of("scenario")),
          Map.entry("accuracy", List.of("lab")),
          Map.entry("export", List.of("report")),
          Map.entry("site", List.of("accuracy", "export")),
          Map.entry("review", List.of("lab", "export")),
          Map.entry("embed", List.of("lab", "export")),
          Map.entry("starter", List.of("lab", "export")),
          Map.entry("serve", List.of("site")),
          Map.entry("cli", List.of("serve", "review", "embed", "starter")));

  static Stream<String> packages() {
    return SOURCE.stream()
        .map(each -> each.getPackageName().split("\\.", -1)[1])
        .distinct()
        .sorted();
  }

  @ParameterizedTest
  @MethodSource("packages")
  void dataFlowsOneWay(String name) {
    String[] forbidden =
        packages()
            .filter(other -> reachableFrom(name).noneMatch(other::equals))
            .map(other -> "costlab." + other + "..")
            .toArray(String[]::new);

    noClasses()
        .that()
        .resideInAPackage("costlab." + name + "..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(forbidden)
        .check(SOURCE);
  }

  @Test
  void onlyTheLabAndAccuracyNameAKind() {
    classes()
        .that()
        .resideInAPackage("costlab.scenario.*..")
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAnyPackage("costlab.scenario.*..", "costlab.lab..", "costlab.accuracy..")
        .check(SOURCE);
  }

  @Test
  void kindsDoNotKnowEachOther() {
    slices().matching("costlab.scenario.(*)..").should().notDependOnEachOther().check(SOURCE);
  }

  @Test
  void onlyOnePackageImportsJBake() {
    noClasses()
        .that()
        .resideOutsideOfPackage("costlab.site.jbake..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.jbake..")
        .check(SOURCE);
  }

  private static Stream<String> reachableFrom(String name) {
    return Stream.concat(
        Stream.of(name), MAY_USE.get(name).stream().flatMap(ArchitectureTest::reachableFrom));
  }
}
