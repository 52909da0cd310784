package costlab.review;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The git program, run in a lab's folder. Only commands that read are given to it. */
record Git(Path directory) {
  record Reply(boolean succeeded, String text, String complaint) {}

  /** The hash of the commit that a revision names. */
  Optional<String> commit(String revision) throws IOException {
    // No ref starts with a hyphen, and git would take one that did for an option.
    if (revision.startsWith("-")) {
      return Optional.empty();
    }
    Reply reply = ask("rev-parse", "--verify", "--quiet", revision + "^{commit}");
    return Optional.of(reply.text().strip())
        .filter(hash -> reply.succeeded() && hash.matches("\\p{XDigit}+"));
  }

  Reply ask(String... arguments) throws IOException {
    Process process = start(ProcessBuilder.Redirect.PIPE, arguments);
    try {
      CompletableFuture<String> errors =
          CompletableFuture.supplyAsync(() -> text(process.getErrorStream()));
      String text = text(process.getInputStream());
      return new Reply(process.waitFor() == 0, text, errors.join().lines().findFirst().orElse(""));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for git");
    } finally {
      process.destroy();
    }
  }

  Process start(ProcessBuilder.Redirect errors, String... arguments) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
            .directory(directory.toAbsolutePath().toFile())
            .redirectError(errors);
    // In a hook, GIT_DIR alone would make git take the lab's folder for the repository's root.
    builder.environment().keySet().removeAll(List.of("GIT_DIR", "GIT_WORK_TREE"));
    try {
      return builder.start();
    } catch (IOException e) {
      throw new IOException("git could not be run; install it, or name another lab's folder", e);
    }
  }

  private static String text(InputStream stream) {
    try (stream) {
      return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
