package costlab.files;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.input.Damage;
import costlab.input.Folders;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class YamlTest {
  private final Problems problems = new Problems();

  private String read(String path, String text) {
    return Yaml.read(Folders.of(path, text), path, problems).map(YamlTest::show).orElse("nothing");
  }

  private String read(String text) {
    return read("a.yaml", text);
  }

  private static String show(Node node) {
    if (node instanceof Node.Mapping mapping) {
      return mapping.entries().entrySet().stream()
          .map(entry -> entry.getKey() + "=" + show(entry.getValue().value()))
          .collect(Collectors.joining(" ", "{", "}"));
    }
    if (node instanceof Node.Sequence sequence) {
      return sequence.items().stream()
          .map(YamlTest::show)
          .collect(Collectors.joining("|", "[", "]"));
    }
    return node instanceof Node.Scalar scalar ? scalar.text() : "empty";
  }

  private void assertRefused(String text, String... parts) {
    Problems found = new Problems();
    Yaml.read(Folders.of("a.yaml", text), "a.yaml", found);
    assertThat(Folders.messages(found)).singleElement().asString().contains(parts);
  }

  @Test
  void keepsScalarsAsTyped() {
    assertThat(
            read(
                """
                a: no
                b: 1.10
                c: 1_000
                d: 1,000,000
                e: 010
                f:
                g: ~
                h: TRUE
                i: 2026-13-45
                j: 0x1F
                k: .inf
                l: 'null'
                """))
        .isEqualTo(
            "{a=no b=1.10 c=1_000 d=1,000,000 e=010 f=empty g=empty h=TRUE i=2026-13-45 j=0x1F"
                + " k=.inf l=null}");
    assertThat(read("a.json", "{\n\t\"a\": 1.10, \"b\": [1,200], \"c\": null}"))
        .isEqualTo("{a=1.10 b=[1|200] c=empty}");
  }

  @Test
  void countsLinesFromWhereTheTextStarts() {
    Node.Mapping root =
        (Node.Mapping)
            Yaml.parse("# note\na:\n  - x\n", new Location("page.md", 2), problems).orElseThrow();
    assertThat(root.entries().get("a").keyLocation()).hasToString("page.md:3");
    assertThat(root.entries().get("a").value().location()).hasToString("page.md:4");
  }

  @Test
  void resolvesAliasesAndLetsOwnKeysWinOverMergedOnes() {
    assertThat(
            read(
                """
                t: 😀
                a: &n 5
                b: *n
                c: &m {x: 1, y: 2}
                d:
                  y: 3
                  <<: *m
                e:
                  <<: [*m]
                  x: 4
                f: &l
                  - 1
                g: *l
                """))
        .isEqualTo("{t=😀 a=5 b=5 c={x=1 y=2} d={y=3 x=1} e={x=4 y=2} f=[1] g=[1]}");
    assertThat(problems.all()).isEmpty();
  }

  @Test
  void readsTabsAsIndentation() {
    assertThat(read("a:\n\tb:\t1\t# note\n\tc:\n\t\t- x: 1\n\t\t\ty: 2\n\t\nd:\n  e: 2"))
        .isEqualTo("{a={b=1 c=[{x=1 y=2}]} d={e=2}}");
    assertRefused("a:\n    b:\n\tc: 1", "a.yaml:3", "tabs and spaces");
  }

  @Test
  void takesSmartQuotesAsQuotesOnlyRoundAWholeValue() {
    assertThat(
            read(
                """
                a: “Cost: it’s #1” # note
                b: [“H100 SXM”, ‘L40S’]
                c: The “best” GPU
                d: |
                  e: “kept”
                f: ‘it’s’
                """))
        .isEqualTo("{a=Cost: it’s #1 b=[H100 SXM|L40S] c=The “best” GPU d=e: “kept”\n f=it’s}");
  }

  @Test
  void refusesSeparatorsThatBracketsWouldSplit() {
    assertRefused("a: 1\nb: [1,000, 2,000]", "a.yaml:2", "\"1,000\"", "1_000");
    assertRefused("b: {tokens: 1,500,000}", "\"1,500\"");
    assertRefused("b: [0,25, 0,5]", "\"0,25\"", "0.25");
    assertThat(read("a: [1,2,4,8,16]\nb: [100, 200]\nc: [\"1,000\", 0.5,100]"))
        .isEqualTo("{a=[1|2|4|8|16] b=[100|200] c=[1,000|0.5|100]}");
  }

  @Test
  void namesTheLineAndTheCauseOfAMistake() {
    assertRefused("a: 1\nb: 2\na: 3", "a.yaml:3: repeated key \"a\", first given on line 1");
    assertRefused("a: 1\nb: Cost: high", "a.yaml:2", "put quotes");
    assertRefused("a: 1\nb: \"open\nc: 3\n", "a.yaml:2", "not closed");
    assertRefused("a: 1\nb:2\nc: 3\n", "a.yaml:2", "a colon and a space");
    assertRefused("a: *b", "unknown alias");
    assertRefused("a: 1\n---\nb: 2", "second document");
    assertRefused("a: 1\nb: \"\\ud83d\"", "a.yaml:2", "half of a character");
    assertRefused("a: 1\n\"\\ude80\": 2", "a.yaml:2", "half of a character");
    assertThat(read("a: \"\\ud83d\\ude80\"")).isEqualTo("{a=🚀}");
  }

  @Test
  void namesEachLimitThatIsPassed() {
    StringBuilder laughs = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 12; i++) {
      laughs.append("a" + i + ": &a" + i + " [" + ("*a" + (i - 1) + ", ").repeat(9) + "x]\n");
    }
    assertRefused(laughs.toString(), "limit of 200,000 values");
    assertRefused("[".repeat(5000), "limit of 30 levels");
    assertRefused("a: &a x\nb: [" + "*a, ".repeat(1001) + "]", "limit of 1,000 aliases");
    assertRefused("a: " + "x".repeat(Limits.YAML_CHARACTERS), "limit of 2,000,000 characters");
    assertRefused(
        "a: &a " + "x".repeat(100_000) + "\nb: [" + "*a, ".repeat(50) + "]",
        "limit of 2,000,000 characters");
  }

  @Property(tries = 1500, seed = "8")
  void damagedBytesGiveAResultOrAnError(@ForAll long seed, @ForAll boolean json) {
    String path = json ? "a.json" : "a.yaml";
    String text =
        json
            ? "{\"title\": \"A\\n\", \"mfu\": [0.2, 35], \"b\": {\"c\": null}}"
            : "title: \"A\\n"
                + "\"\n"
                + "base: &a\n"
                + "  mfu: [20%, 1_000]\n"
                + "list:\n"
                + "  - <<: *a\n"
                + "    note: |\n"
                + "      text\n"
                + "  - {x: 1.5, y: 'z'}\n";
    Problems found = new Problems();
    Optional<Node> node = Yaml.read(Folder.of(Map.of(path, Damage.of(text, seed))), path, found);
    assertThat(node.isPresent() || found.hasErrors()).isTrue();
    assertThat(Folders.messages(found))
        .noneMatch(message -> message.contains("Exception") || message.contains("jackson"));
  }

  @Test
  void warnsOfTextThatIsTakenForAComment() {
    read("a: We are the #1 reseller\nb: #7a1f5c\n");
    assertThat(Folders.messages(problems))
        .satisfiesExactly(
            first -> assertThat(first).contains("a.yaml:1: warning", "\"#1\" starts a comment"),
            second -> assertThat(second).contains("a.yaml:2: warning", "#7a1f5c"));
  }

  @Test
  void leavesRealCommentsAlone() {
    read(
        "a: lora #for now\nb: 3 #2 before\nc: x # 1\nd: 'the #1'\ne: #add more\n  - y\nf: #100\ng: Qwen3-8B #2 here\n");
    assertThat(problems.all()).isEmpty();
  }
}
