package costlab.review;

import costlab.files.Folder;
import costlab.files.LabPaths;
import costlab.input.Limits;
import costlab.input.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/** Reads a lab at a commit straight from git's objects, through one process. */
final class Revision {
  private static final String LINK_MODE = "120000";

  /** Links may lead to links, and so in a circle. */
  private static final int DEEPEST_LINK = 4;

  private record Blob(String hash, boolean isLink) {}

  private final NavigableMap<String, Blob> tree;
  private final OutputStream requests;
  private final InputStream replies;
  private final Map<String, byte[]> files = new HashMap<>();

  private Revision(NavigableMap<String, Blob> tree, Process batch) {
    this.tree = tree;
    this.requests = batch.getOutputStream();
    this.replies = batch.getInputStream();
  }

  /** Empty where the commit has no such lab. */
  static Folder read(Git git, String commit) throws IOException {
    NavigableMap<String, Blob> tree = tree(git, commit);
    return new AtCommit(
        git, tree, copyOf(FileChange.FOLDERS, git, tree), new ConcurrentHashMap<>());
  }

  /**
   * The lab's own folders are read at once; the rest of a repository only where a scenario asks.
   */
  private record AtCommit(
      Git git, NavigableMap<String, Blob> tree, Folder sources, Map<String, Folder> others)
      implements Folder {
    @Override
    public boolean exists(String path) {
      return holding(path).exists(path);
    }

    @Override
    public Optional<byte[]> read(String path, Problems problems) {
      return holding(path).read(path, problems);
    }

    @Override
    public Optional<InputStream> open(String path, Problems problems) {
      Blob blob = LabPaths.confine(path).map(tree::get).orElse(null);
      if (blob == null || blob.isLink() || read(path, new Problems()).isPresent()) {
        return Folder.super.open(path, problems);
      }
      // It is too large to have been kept. Git ends when the stream is closed.
      try {
        return Optional.of(
            git.start(ProcessBuilder.Redirect.DISCARD, "cat-file", "blob", blob.hash())
                .getInputStream());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public List<String> list(String directory, Problems problems) {
      return sources.list(directory, problems);
    }

    private Folder holding(String path) {
      return LabPaths.confine(path)
          .filter(name -> tree.containsKey(name) && !sources.exists(name))
          .map(name -> others.computeIfAbsent(name, this::fetch))
          .orElse(sources);
    }

    private Folder fetch(String name) {
      try {
        return copyOf(List.of(name), git, tree);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static Folder copyOf(List<String> paths, Git git, NavigableMap<String, Blob> tree)
      throws IOException {
    Process batch = git.start(ProcessBuilder.Redirect.DISCARD, "cat-file", "--batch");
    try {
      Revision revision = new Revision(tree, batch);
      for (String path : paths) {
        revision.copy(path, path, 0);
      }
      return Folder.of(revision.files);
    } finally {
      batch.destroy();
    }
  }

  /** Git lists what lies under its working directory, by paths from there. */
  private static NavigableMap<String, Blob> tree(Git git, String commit) throws IOException {
    Git.Reply listing = git.ask("ls-tree", "-r", "-z", commit);
    if (!listing.succeeded()) {
      throw new IOException("git could not list " + commit + ": " + listing.complaint());
    }
    NavigableMap<String, Blob> tree = new TreeMap<>();
    for (String entry : listing.text().split("\0", -1)) {
      String[] fields = entry.split("[ \t]", 4);
      if (fields.length == 4 && fields[1].equals("blob")) {
        tree.put(fields[3], new Blob(fields[2], fields[0].equals(LINK_MODE)));
      }
    }
    return tree;
  }

  /** Copies a file or a folder. A link that leaves the lab matches nothing in the tree. */
  private void copy(String from, String to, int links) throws IOException {
    Blob blob = tree.get(from);
    if (blob == null) {
      for (String path : tree.subMap(from + "/", from + "/" + Character.MAX_VALUE).keySet()) {
        copy(path, to + path.substring(from.length()), links);
      }
    } else if (!blob.isLink()) {
      files.put(to, content(blob));
    } else if (links < DEEPEST_LINK && files.size() < Limits.FOLDER_ENTRIES) {
      copy(target(from, new String(content(blob), StandardCharsets.UTF_8)), to, links + 1);
    }
  }

  private static String target(String link, String written) {
    return written.startsWith("/")
        ? written
        : LabPaths.confine((link + "/../" + written).replaceAll("/+", "/")).orElse("..");
  }

  /** Of a file that is too large, one byte more than is allowed, so that reading it says so. */
  private byte[] content(Blob blob) throws IOException {
    requests.write((blob.hash() + "\n").getBytes(StandardCharsets.US_ASCII));
    requests.flush();
    String[] header = line().split(" ", -1);
    if (header.length != 3) {
      throw new IOException("git has lost the object " + blob.hash() + "; fetch or clone again");
    }
    long size = Long.parseLong(header[2]);
    byte[] bytes = replies.readNBytes((int) Math.min(size, Limits.FILE_BYTES + 1));
    IOUtils.skip(replies, size - bytes.length + 1);
    return bytes;
  }

  private String line() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = replies.read(); next >= 0 && next != '\n'; next = replies.read()) {
      line.append((char) next);
    }
    return line.toString();
  }
}
