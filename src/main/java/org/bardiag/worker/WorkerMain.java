package org.bardiag.worker;

import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import org.bardiag.device.ScratchFolder;
import org.bardiag.device.Wire;

/** The worker's entry point. Its one argument is its scratch folder. */
public final class WorkerMain {
  /** Time for an idle worker to exit in good order, which flushes the driver's output. */
  private static final long GRACE_MILLIS = 1000;

  /** Device compilers recurse deeply on the thread that calls them. */
  static final long STACK_BYTES = 64 << 20;

  private WorkerMain() {}

  public static void main(String[] args) {
    ScratchFolder folder = new ScratchFolder(Path.of(args[0]));
    // JOCL unpacks its library there under a fixed name, which is safe only in a private folder.
    // Given on the command line, the folder would draw a warning if the JVM started before it.
    System.setProperty("java.io.tmpdir", args[0]);
    new Thread(null, () -> live(folder), "driver", STACK_BYTES).start();
  }

  private static void live(ScratchFolder folder) {
    try {
      // The parent sends a byte once it listens.
      if (System.in.read() >= 0) {
        new Lifeline(folder).start();
        serve(folder);
      }
    } catch (IOException parentIsGone) {
      // That is how every worker ends.
    } catch (RuntimeException | Error e) {
      System.err.println(e);
      exit(folder, 1);
    }
    exit(folder, 0);
  }

  private static void serve(ScratchFolder folder) throws IOException {
    Wire wire = new Wire(SocketChannel.open(UnixDomainSocketAddress.of(folder.socket())));
    Platforms platforms = new Platforms();
    folder.empty();
    new Server(wire, platforms).serve();
  }

  private static void exit(ScratchFolder folder, int status) {
    folder.delete();
    Runtime.getRuntime().halt(status);
  }

  /** Ends this process when the parent has gone, however stuck the driver is. */
  private static final class Lifeline extends Thread {
    private final ScratchFolder folder;

    Lifeline(ScratchFolder folder) {
      super("lifeline");
      this.folder = folder;
    }

    @Override
    public void run() {
      try {
        System.in.readAllBytes();
        Thread.sleep(GRACE_MILLIS);
        folder.delete();
        // halt() runs the driver's exit handlers, which may wait for a kernel that never ends.
        String kill = "kill -9 " + ProcessHandle.current().pid();
        new ProcessBuilder("/bin/sh", "-c", kill).start().waitFor();
      } catch (IOException | InterruptedException noShell) {
        // Windows ends the driver's threads before it runs the handlers.
      }
      exit(folder, 1);
    }
  }
}
