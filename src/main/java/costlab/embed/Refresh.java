package costlab.embed;

import costlab.engine.Definition;
import costlab.export.Excerpt;
import costlab.export.HtmlText;
import costlab.export.Origin;
import costlab.export.Part;
import costlab.files.LabEdit;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.lab.Reference;
import costlab.lab.Reference.WrongException;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What refreshing some documents would change. Nothing is written until {@link #write}. */
public final class Refresh {
  private final Lab lab;
  private final Problems problems;
  private final Map<String, Optional<Report>> reports = new HashMap<>();
  private final Map<Path, DocumentLines> changed = new LinkedHashMap<>();
  private final List<Location> stale = new ArrayList<>();
  private final List<Path> documents = new ArrayList<>();
  private int blocks;

  private Refresh(Lab lab, Problems problems) {
    this.lab = lab;
    this.problems = problems;
  }

  /** Reads every document in these files and folders, and records all that is wrong in them. */
  public static Refresh of(List<Path> places, Lab lab, Problems problems) throws IOException {
    Refresh refresh = new Refresh(lab, problems);
    for (Path file : DocumentFinder.find(places, problems)) {
      refresh.documents.add(file);
      refresh.read(file);
    }
    return refresh;
  }

  public int blocks() {
    return blocks;
  }

  /** The opening marker of each block that is out of date. */
  public List<Location> stale() {
    return stale.stream().sorted().toList();
  }

  /** Drafts every file before it replaces any, so that a full disk leaves them all as they were. */
  public void write() throws IOException {
    for (Path document : documents) {
      // What a killed run left.
      Files.deleteIfExists(draftOf(document.toRealPath()));
    }
    Map<Path, Path> drafts = new LinkedHashMap<>();
    try {
      for (Map.Entry<Path, DocumentLines> change : changed.entrySet()) {
        Path file = change.getKey().toRealPath();
        Path draft = draftOf(file);
        drafts.put(draft, file);
        LabEdit.draft(draft, file, change.getValue().bytes());
      }
      for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
        Files.move(draft.getKey(), draft.getValue(), StandardCopyOption.ATOMIC_MOVE);
      }
    } finally {
      for (Path draft : drafts.keySet()) {
        Files.deleteIfExists(draft);
      }
    }
  }

  private static Path draftOf(Path file) {
    return file.resolveSibling("." + file.getFileName() + ".costlab-draft");
  }

  private void read(Path file) throws IOException {
    String name = DocumentFinder.nameOf(file);
    if (Files.size(file) > Limits.FILE_BYTES) {
      problems.error(
          Location.of(name),
          "this file has " + Limits.passed(Limits.FILE_BYTES, "bytes") + "; split it");
      return;
    }
    DocumentLines document = DocumentLines.of(Files.readAllBytes(file));
    Dialect dialect = Dialect.ofFile(name).orElseThrow();
    List<Block> found = Markers.in(name, dialect, document.text(), problems);
    blocks += found.size();
    if (!found.isEmpty() && !document.isUnicode()) {
      problems.error(
          Location.of(name),
          "this file is not UTF-8, so it cannot hold a block's symbols; save it as UTF-8");
      return;
    }
    // From the last block up, so that each one's line numbers still hold.
    for (int i = found.size() - 1; i >= 0; i--) {
      Block block = found.get(i);
      Location at = new Location(name, block.begin() + 1);
      DocumentLines before = changed.getOrDefault(file, document);
      DocumentLines after =
          content(block, at).map(content -> before.with(block, content)).orElse(before);
      if (after.equals(before)) {
        continue;
      }
      // The blank lines around a part can turn what is indented into code, and its end with it.
      if (document.lines().get(block.begin()).matches("(?s)( {4}|\\s*\\t).*")
          && Markers.in(name, dialect, after.text(), new Problems()).size() != found.size()) {
        problems.error(
            at,
            "Markdown would show this block as code once it is filled; indent its markers by fewer than four spaces or, if they are an example, put a blank line above it");
      } else {
        stale.add(at);
        changed.put(file, after);
      }
    }
  }

  private Optional<String> content(Block block, Location at) {
    try {
      Report report = report(block.wanted().scenario(), at).orElse(null);
      return report == null ? Optional.empty() : Optional.of(content(block, report));
    } catch (WrongException e) {
      problems.error(at, String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  /** A part stands between blank lines. A figure does not, so that its sentence goes on. */
  private String content(Block block, Report report) throws WrongException {
    Reference wanted = block.wanted();
    Origin origin = new Origin(lab.settings().baseUrl(), lab.settings().publisher());
    Optional<Part> part = block.format().part(report, wanted.part());
    if (part.isPresent() && wanted.row().isEmpty() && !block.isInline()) {
      int rows = wanted.rows() > 0 ? wanted.rows() : report.heading().rankingRows();
      return "\n" + block.format().write(new Excerpt(report, part.get(), origin, rows)) + "\n";
    }
    Value exact = wanted.valueIn(report).orElseThrow(() -> refusal(block, report));
    Value value = wanted.asOnItsPage(exact, report);
    String page = origin.page(wanted.scenario());
    String words = value.plain().isEmpty() ? "unknown" : value.plain();
    String doubts = wanted.doubtsIn(report);
    if (block.enclosure() == Surroundings.Enclosure.HTML) {
      return HtmlText.escape(words + doubts);
    }
    boolean isLinked =
        value instanceof Figure
            && !page.isEmpty()
            && block.enclosure() == Surroundings.Enclosure.PROSE;
    return block
        .format()
        .syntax()
        .phrase(Text.of("{}{}", isLinked ? new Value.Link(words, page) : words, doubts));
  }

  private static WrongException refusal(Block block, Report report) {
    Reference wanted = block.wanted();
    return block.isInline()
        ? new WrongException(
            "a sentence holds one figure, and " + wanted.scenario() + " has none called",
            wanted.part(),
            report.results().keySet())
        : new WrongException(block.format().refusal(report, wanted.part()));
  }

  private Optional<Report> report(String id, Location at) {
    Problems reading = new Problems();
    Optional<Definition> definition = lab.definition(id, reading);
    problems.addAll(reading);
    if (definition.isEmpty() && !reading.hasErrors()) {
      problems.error(at, lab.unknownScenario(id));
    }
    return definition.flatMap(
        found -> reports.computeIfAbsent(id, unused -> lab.report(found, problems)));
  }
}
