package org.bardiag.exec;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import org.bardiag.cache.CacheFiles;
import org.bardiag.cache.Shelf;
import org.bardiag.check.Task;
import org.bardiag.device.Obituary;
import org.bardiag.device.Wire;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.ProgramRun;
import org.bardiag.report.Report;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** One run of a program under the capture layer. */
public final class Execution {
  private final ExecSettings settings;
  private final Workspace workspace = new Workspace();
  private final BinaryIndex binaries = new BinaryIndex(CacheFiles.folder("binaries"));
  private final Shelf shelf = new Shelf(CacheFiles.folder("kernels"));
  private final Checkers checkers;
  private final Ledger ledger;
  private final Planner planner;
  private final Inspector inspector;
  private final Queue<Thread> conversations = new ArrayDeque<>();
  private volatile @Nullable HostProgram program;
  private volatile @Nullable Throwable fault;
  private volatile boolean layerLoaded;
  private volatile boolean interrupted;

  private Execution(ExecSettings settings, Consumer<LaunchReport> listener) {
    this.settings = settings;
    checkers = new Checkers(settings.check());
    ledger = new Ledger(listener);
    planner = new Planner(settings.kernels(), checkers, workspace, shelf);
    inspector = new Inspector(settings, workspace, checkers, ledger);
  }

  /**
   * Runs the program to its end, or to its first divergence.
   *
   * @param listener hears of each new divergence or unchecked launch before that launch goes on
   */
  public static Report run(ExecSettings settings, Consumer<LaunchReport> listener) {
    Execution execution = new Execution(settings, listener);
    Thread hook = new Thread(execution::abandon, "bardiag-exec-shutdown");
    Runtime.getRuntime().addShutdownHook(hook);
    try {
      return execution.supervise();
    } catch (IOException e) {
      throw new InconclusiveException(
          "cannot use the temporary folder "
              + execution.workspace.socket().getParent()
              + ": "
              + SourceFile.describe(e));
    } catch (InterruptedException e) {
      execution.abandon();
      Thread.currentThread().interrupt();
      throw new InconclusiveException("interrupted");
    } finally {
      execution.checkers.close();
      execution.workspace.close();
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
      } catch (IllegalStateException shuttingDown) {
        // The hook is running.
      }
    }
  }

  private Report supervise() throws IOException, InterruptedException {
    checkers.usual();
    workspace.create();
    try (ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
      server.bind(UnixDomainSocketAddress.of(workspace.socket()));
      HostProgram started = new HostProgram(settings.command(), workspace);
      program = started;
      Task.start("bardiag-accept", Task.Stack.USUAL, () -> accept(server, started));
      Rehearsal rehearsal = new Rehearsal(settings, shelf, checkers);
      Thread rehearsing = Task.start("bardiag-rehearsal", Task.Stack.USUAL, rehearsal);
      int status = awaitAll(started);
      rehearsing.join();
      rehearsal.remember();
      return report(status);
    }
  }

  /** The exit status. A process that has loaded the layer may outlive the one that started it. */
  private int awaitAll(HostProgram started) throws InterruptedException {
    int status = started.await();
    for (Thread next = nextConversation(); next != null; next = nextConversation()) {
      next.join();
    }
    return status;
  }

  private @Nullable Thread nextConversation() {
    synchronized (conversations) {
      return conversations.poll();
    }
  }

  private void accept(ServerSocketChannel server, HostProgram host) {
    try {
      while (true) {
        SocketChannel channel = server.accept();
        layerLoaded = true;
        synchronized (conversations) {
          try {
            conversations.add(
                Task.start("bardiag-exec", Task.Stack.DEEP, () -> converse(channel, host)));
          } catch (OutOfMemoryError noThread) {
            fault = noThread;
            channel.close();
          }
        }
      }
    } catch (IOException closed) {
      // The run is over.
    }
  }

  private void converse(SocketChannel channel, HostProgram host) {
    try (channel) {
      serve(channel, host);
    } catch (IOException closed) {
      // The process has ended.
    } catch (RuntimeException | Error e) {
      // The program goes on unchecked, and must not be called clean.
      fault = e;
    }
  }

  /** Stops the program while the connection is open, because closing it would release a launch. */
  private void serve(SocketChannel channel, HostProgram host) throws IOException {
    try {
      Wire wire = new Wire(channel);
      long pid = wire.getLong();
      host.adopt(pid);
      String cacheHome = wire.getString();
      String home = wire.getString();
      Path hostCaches = cacheHome.isEmpty() ? Path.of(home, ".cache") : Path.of(cacheHome);
      Programs programs = new Programs(checkers, workspace, binaries, shelf, hostCaches);
      if (!inspector.stopped()) {
        new Conversation(wire, programs, planner, inspector, () -> exiting(pid, host)).serve();
      }
    } finally {
      if (inspector.stopped()) {
        host.kill();
      }
    }
  }

  /** Lets the workers end while the program does. A later check would start a new one. */
  private void exiting(long pid, HostProgram host) {
    if (pid == host.pid()) {
      checkers.endWorkers();
    }
  }

  private Report report(int status) {
    if (interrupted) {
      throw new InconclusiveException("interrupted");
    }
    inspector.finish();
    Launch last = inspector.lastLaunch();
    boolean stopped = inspector.stopped();
    String signal = Obituary.signalOf(status);
    return new Report(
        ledger.reports(),
        new ProgramRun(
            status,
            stopped,
            stopped || signal.isEmpty() ? null : signal,
            last == null ? null : last.describe(),
            problem(),
            ledger.tallies()));
  }

  private @Nullable String problem() {
    if (fault != null) {
      return "internal error, which is bardiag's fault (" + fault + "); later launches were missed";
    }
    if (!layerLoaded) {
      return "the capture layer never loaded: either the program found no OpenCL driver or"
          + " never looked, or it clears its environment, or its OpenCL loader has no layers (CUDA's"
          + " has none; name the libOpenCL.so.1 of ocl-icd 2.3 or later in LD_PRELOAD)";
    }
    if (inspector.lastLaunch() == null) {
      return "the program launched no kernel";
    }
    for (String kernel : settings.kernels()) {
      if (!inspector.stopped() && !ledger.hasSeen(kernel)) {
        return "the program never launched a kernel named " + kernel;
      }
    }
    return null;
  }

  /** Ends the program and removes the temporary files, as after Ctrl-C. */
  private void abandon() {
    interrupted = true;
    ledger.silence();
    HostProgram running = program;
    try {
      if (running != null) {
        running.interrupt();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    workspace.close();
  }
}
