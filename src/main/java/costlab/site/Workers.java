package costlab.site;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** A fixed number of threads, which bounds how many reports are in memory at once. */
final class Workers implements AutoCloseable {
  private final ExecutorService pool;

  Workers(int threads) {
    pool = Executors.newFixedThreadPool(threads);
  }

  /** Starts a job. The result waits for it, and throws what it threw. */
  <T> Supplier<T> start(Supplier<T> job) {
    CompletableFuture<T> result = CompletableFuture.supplyAsync(job, pool);
    return () -> {
      try {
        return result.join();
      } catch (CompletionException e) {
        throw ExceptionUtils.asRuntimeException(e.getCause());
      }
    };
  }

  /** Waits for jobs in hand, so that none writes to a staging folder that is being removed. */
  @Override
  public void close() {
    pool.shutdownNow();
    boolean interrupted = Thread.interrupted();
    try {
      pool.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
