package org.bardiag.cli;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.render.Printable;
import org.bardiag.source.InconclusiveException;
import org.jspecify.annotations.Nullable;

/**
 * One line on a terminal that says what is going on and for how long. It appears only once the work
 * has taken a noticeable time, and is gone on closing. Any thread may use it.
 */
final class Progress implements Consumer<String>, AutoCloseable {
  private static final long QUIET_MILLIS = 700;
  private static final long PERIOD_MILLIS = 250;
  private static final int MAX_CHARACTERS = 70;
  private static final String ERASE_LINE = "\r\033[K";

  /** A line that wrapped could not be erased. */
  private static final String WRAP_OFF = "\033[?7l";

  private static final String WRAP_ON = "\033[?7h";

  private final Screen screen;
  private final long start = System.nanoTime();
  private @Nullable Timer timer;
  private String activity = "starting";
  private boolean visible;

  Progress(Screen screen) {
    this.screen = screen;
    if (screen.terminal()) {
      timer = new Timer("bardiag-progress", true);
      timer.schedule(new Redraw(), QUIET_MILLIS, PERIOD_MILLIS);
    }
  }

  /** Says what is going on from now. */
  @Override
  public synchronized void accept(String activity) {
    this.activity = activity;
  }

  /** Prints whole lines that stay, on either screen, without mixing them with the progress line. */
  synchronized void print(Screen target, String lines) {
    erase();
    target.print(lines);
  }

  /** Where kernels and drivers print: this screen, with a terminal spared their control codes. */
  OutputStream foreignOutput() {
    return screen.terminal() ? new ForeignOutput() : screen.stream();
  }

  @Override
  public synchronized void close() {
    stop();
    erase();
  }

  private void stop() {
    if (timer != null) {
      timer.cancel();
      timer = null;
    }
  }

  private void erase() {
    if (visible) {
      visible = false;
      screen.print(ERASE_LINE);
    }
  }

  private synchronized void draw() {
    if (timer == null) {
      return;
    }
    long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
    String line = StringUtils.abbreviateMiddle(Printable.line(activity), "...", MAX_CHARACTERS);
    try {
      screen.print(ERASE_LINE + WRAP_OFF + "[" + seconds + " s] " + line + WRAP_ON);
      visible = true;
    } catch (InconclusiveException terminalGone) {
      visible = false;
      stop();
    }
  }

  /** Takes whole lines, as the worker's reader passes them on. */
  private final class ForeignOutput extends OutputStream {
    @Override
    public void write(int b) {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      print(screen, Printable.lines(new String(bytes, offset, length, StandardCharsets.UTF_8)));
    }
  }

  private final class Redraw extends TimerTask {
    @Override
    public void run() {
      draw();
    }
  }
}
