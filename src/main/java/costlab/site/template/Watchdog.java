package costlab.site.template;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Interrupts the thread that made it, unless it is closed in time. */
final class Watchdog implements AutoCloseable {
  private final Thread watched = Thread.currentThread();
  private boolean closed;
  private boolean fired;

  Watchdog(Duration patience) {
    CompletableFuture.delayedExecutor(patience.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
        .execute(this::fire);
  }

  private synchronized void fire() {
    if (!closed) {
      fired = true;
      watched.interrupt();
    }
  }

  synchronized boolean hasFired() {
    return fired;
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (fired) {
      Thread.interrupted();
    }
  }
}
