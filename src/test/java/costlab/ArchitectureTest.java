package costlab;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import costlab.cli.Main;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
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
          Map.entry("platform", List.of()),
          Map.entry("formula", List.of()),
          Map.entry("input", List.of("platform")),
          Map.entry("files", List.of("input")),
          Map.entry("ranking", List.of("formula")),
          Map.entry("keys", List.of("formula", "input")),
          Map.entry("report", List.of("ranking")),
          Map.entry("catalog", List.of("input", "report")),
          Map.entry("sheet", List.of("ranking", "keys")),
          Map.entry("scenario", List.of("catalog", "sheet")),
          Map.entry("engine", List.of("scenario")),
          Map.entry("export", List.of("report", "platform")),
          Map.entry("page", List.of("export")),
          Map.entry("calculator", List.of("engine", "page")),
          Map.entry("teavm", List.of("calculator")),
          Map.entry("workbook", List.of("export")),
          Map.entry("importer", List.of("catalog", "files")),
          Map.entry("lab", List.of("engine", "files")),
          Map.entry("accuracy", List.of("lab")),
          Map.entry("site", List.of("accuracy", "calculator")),
          Map.entry("review", List.of("lab", "export")),
          Map.entry("embed", List.of("lab", "export")),
          Map.entry("starter", List.of("lab", "export")),
          Map.entry("serve", List.of("site")),
          Map.entry("cli", List.of("serve", "review", "embed", "starter", "importer", "workbook")));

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
  void onlyTheEngineAndAccuracyNameAKind() {
    classes()
        .that()
        .resideInAPackage("costlab.scenario.*..")
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAnyPackage("costlab.scenario.*..", "costlab.engine..", "costlab.accuracy..")
        .check(SOURCE);
  }

  /** Platform and StepCompiler are left out, since the browser has others in their place. */
  @Test
  void whatReachesTheBrowserUsesNoLibraryOfTheBuildAndNoFileSystem() {
    String[] compiled =
        reachableFrom("calculator")
            .filter(name -> !name.equals("platform"))
            .map(name -> "costlab." + name + "..")
            .toArray(String[]::new);

    classes()
        .that()
        .resideInAnyPackage(compiled)
        .and()
        .doNotHaveSimpleName("StepCompiler")
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(
                    "costlab..",
                    "java.lang..",
                    "java.util..",
                    "java.math..",
                    "java.time..",
                    "java.nio.charset..",
                    "org.jspecify..",
                    "org.apache.commons.text.similarity..")
                .or(
                    belongToAnyOf(
                        InputStream.class, IOException.class, UncheckedIOException.class)))
        .check(SOURCE);
  }

  /** A builder goes by what it builds, and the browser's stand-ins by what they replace. */
  @Test
  void noTwoClassesShareAName() {
    assertThat(
            SOURCE.stream()
                .filter(each -> !each.getPackageName().equals("costlab.teavm"))
                .map(JavaClass::getSimpleName)
                .filter(name -> !List.of("", "Builder", "package-info").contains(name)))
        .doesNotHaveDuplicates();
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
