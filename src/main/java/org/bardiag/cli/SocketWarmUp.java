package org.bardiag.cli;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.spi.SelectorProvider;

/**
 * Opens Java's first Unix socket, which is slow, while the command line is being read. A host
 * program cannot be started before there is one.
 */
final class SocketWarmUp extends Thread {
  private SocketWarmUp() {
    super("bardiag-warm-up");
  }

  static void begin() {
    if (System.getProperty("os.name").equals("Linux")) {
      // Java would first search every module and jar for another one.
      System.getProperties()
          .putIfAbsent(SelectorProvider.class.getName(), "sun.nio.ch.EPollSelectorProvider");
    }
    Thread thread = new SocketWarmUp();
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    try {
      ServerSocketChannel.open(StandardProtocolFamily.UNIX).close();
    } catch (IOException | UnsupportedOperationException e) {
      // The command that needs a socket reports this.
    }
  }
}
