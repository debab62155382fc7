package org.bardiag.device;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.bardiag.device.WorkerLostException.Ending;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;

/**
 * The life of one worker. It ends when it is closed, when a step takes too long, when this JVM
 * shuts down, and, since it watches its standard input, also when this JVM is killed.
 */
final class WorkerProcess implements AutoCloseable {
  /** Time for a worker to end by itself, which flushes the driver's output. */
  private static final long GRACE_MILLIS = 2000;

  private final ScratchFolder folder = ScratchFolder.choose();
  private final Process process;
  private final DriverOutput output;
  private final Thread outputThread;
  private final Thread shutdownHook = new Thread(this::abandon, "bardiag-worker-shutdown");
  private final Deadline deadline = new Deadline(this::kill);
  private final List<Closeable> connections = new ArrayList<>();
  private boolean disconnected;
  private volatile boolean abandoned;
  private String activity = "starting";

  WorkerProcess(String driver, OutputStream sink, Map<String, String> variables) {
    try {
      folder.create();
    } catch (IOException e) {
      throw unusable(e);
    }
    try {
      ProcessBuilder command = WorkerCommand.of(folder, driver);
      command.environment().putAll(variables);
      process = command.start();
    } catch (IOException e) {
      folder.delete();
      throw new InconclusiveException("cannot start the OpenCL worker: " + e.getMessage());
    }
    output = new DriverOutput(process.getInputStream(), sink);
    outputThread = startDaemon(this::passOutput, "bardiag-worker-output");
    startDaemon(deadline, "bardiag-worker-deadline");
  }

  /** Opens the socket while the worker's JVM boots, then tells the worker to connect. */
  Wire connect(Duration limit) {
    begin("starting", limit);
    ServerSocketChannel server = listen();
    try (server) {
      process.getOutputStream().write('\n');
      process.getOutputStream().flush();
      SocketChannel channel = server.accept();
      register(channel);
      return new Wire(channel);
    } catch (IOException e) {
      throw lost();
    }
  }

  /** Starts the clock on a step. {@code activity} completes "it crashed while ...". */
  void begin(String activity, Duration limit) {
    this.activity = activity;
    output.forget();
    deadline.start(limit);
  }

  void madeProgress() {
    deadline.renew();
  }

  void end() {
    deadline.stop();
  }

  synchronized boolean isAlive() {
    return !disconnected && process.isAlive();
  }

  /** Cleans up after the connection broke, and explains why it did. */
  WorkerLostException lost() {
    end();
    if (abandoned || Thread.currentThread().isInterrupted()) {
      kill();
      close();
      return new WorkerLostException("interrupted while " + activity, Ending.OTHER);
    }
    close();
    return deadline.expired()
        ? Obituary.timedOut(activity, deadline.limit(), output)
        : Obituary.died(activity, process.isAlive() ? -1 : process.exitValue(), output);
  }

  @Override
  public void close() {
    disconnect();
    if (!awaitExit()) {
      kill();
      awaitExit();
    }
    deadline.cancel();
    folder.delete();
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and does the same.
    }
  }

  private ServerSocketChannel listen() {
    try {
      Runtime.getRuntime().addShutdownHook(shutdownHook);
      ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
      register(server);
      synchronized (this) {
        if (!disconnected) {
          server.bind(UnixDomainSocketAddress.of(folder.socket()));
        }
      }
      return server;
    } catch (IOException e) {
      close();
      throw unusable(e);
    } catch (IllegalStateException shuttingDown) {
      close();
      throw new WorkerLostException("interrupted while starting", Ending.OTHER);
    }
  }

  private InconclusiveException unusable(IOException cause) {
    return new InconclusiveException(
        ("cannot create the OpenCL worker's socket in " + folder.path().getParent() + ": ")
            + (SourceFile.describe(cause)
                + "; set the Java property java.io.tmpdir to another folder"));
  }

  private void passOutput() {
    output.run();
    // A worker that dies before it connects would leave accept() waiting.
    disconnect();
  }

  private void abandon() {
    abandoned = true;
    kill();
    awaitExit();
    folder.delete();
  }

  private void kill() {
    List<ProcessHandle> helpers = process.descendants().toList();
    process.toHandle().destroyForcibly();
    helpers.forEach(ProcessHandle::destroyForcibly);
    disconnect();
  }

  private synchronized void register(Closeable connection) {
    connections.add(connection);
    if (disconnected) {
      disconnect();
    }
  }

  private synchronized void disconnect() {
    disconnected = true;
    connections.add(process.getOutputStream());
    for (Closeable connection : connections) {
      try {
        connection.close();
      } catch (IOException alreadyBroken) {
        // It is closed either way.
      }
    }
    connections.clear();
  }

  /** Waits for the process and its output, even on a thread that has been interrupted. */
  private boolean awaitExit() {
    boolean interrupted = Thread.interrupted();
    try {
      if (process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS)) {
        outputThread.join(GRACE_MILLIS);
      }
    } catch (InterruptedException e) {
      interrupted = true;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return !process.isAlive();
  }

  private static Thread startDaemon(Runnable job, String name) {
    Thread thread = new Thread(job, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
