package org.bardiag.device;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.source.InconclusiveException;
import org.bardiag.types.Grid;

/** A program that runs one kernel body, for tests that need a parent process of their own. */
final class KernelRunner {
  static final String FINE = "*p = 1;";
  static final String CRASH = "p[-(long) p / 4 + 1] = 1;";
  static final String HANG = "while (!*p) {}";

  private KernelRunner() {}

  public static void main(String[] args) {
    try (Device device = open(Duration.ofSeconds(60), System.out)) {
      prepare(device, args[0]);
      System.out.println("launching on " + device.info().platform());
      run(device);
      System.out.println("done");
    } catch (InconclusiveException e) {
      System.out.println(e.getMessage());
    }
  }

  static Device open(Duration timeout, OutputStream output) {
    return Device.open(DeviceSelector.DEFAULT, timeout, output);
  }

  static void prepare(Device device, String body) {
    String source = "kernel void k(volatile global int *p) {" + body + "}";
    device.prepare(device.build(source, List.of(), "k.cl"), "k");
    device.setArgument(
        0, "p", new Argument.Buffer(new Contents.Repeated(4, ByteBuffer.allocate(1))));
  }

  static void run(Device device) {
    device.run(new Grid(List.of(1L), List.of(1L), List.of(0L)), "kernel 'k'");
  }
}
