package costlab.review;

import costlab.files.Folder;
import costlab.input.Problem;
import costlab.lab.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The lab that the working one is compared with.
 *
 * @param name as the user typed it
 */
public record Base(String name, Folder folder) {
  private static final Pattern FULL_HASH = Pattern.compile("[0-9a-f]{40,64}");
  private static final int SHORT_HASH = 10;

  /** Another lab's folder or, failing that, a revision of the repository that holds the lab. */
  public static Base find(String typed, Path lab) throws IOException, UnknownBaseException {
    Optional<Path> directory = directory(typed);
    Optional<Folder> other =
        directory.map(Folder::of).filter(folder -> folder.exists(Settings.FILE));
    if (other.isPresent()) {
      return new Base(typed, other.get());
    }
    Git git = new Git(lab);
    Optional<String> commit = git.commit(typed);
    if (commit.isEmpty()) {
      throw new UnknownBaseException(
          directory.isPresent()
              ? "the folder "
                  + Problem.quote(typed)
                  + " has no "
                  + Settings.FILE
                  + "; name a lab's folder, or a git revision"
              : Problem.quote(typed) + " is no folder, and " + whyUnknown(git));
    }
    String name = FULL_HASH.matcher(typed).matches() ? typed.substring(0, SHORT_HASH) : typed;
    return new Base(name, Revision.read(git, commit.get()));
  }

  private static String whyUnknown(Git git) throws IOException {
    Git.Reply shallow = git.ask("rev-parse", "--is-shallow-repository");
    if (!shallow.succeeded()) {
      return "the lab is in no git repository that can be read ("
          + shallow.complaint()
          + "); commit the lab to one, or name another lab's folder";
    }
    return shallow.text().strip().equals("true")
        ? "this shallow clone has no such revision; run \"git fetch --unshallow\", or set"
            + " fetch-depth: 0 on the checkout step (GIT_DEPTH: 0 on GitLab)"
        : "git knows no such revision; check its spelling with \"git branch --all\", or run"
            + " \"git fetch\" first";
  }

  private static Optional<Path> directory(String typed) {
    try {
      return Optional.of(Path.of(typed))
          .filter(path -> !typed.isEmpty() && Files.isDirectory(path));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
