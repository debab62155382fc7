package org.bardiag.check;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.bardiag.device.Build;
import org.bardiag.device.Device;
import org.bardiag.device.Protocol;
import org.bardiag.device.WorkerLostException;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.report.LaunchReport;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;
import org.bardiag.types.Grid;
import org.bardiag.types.Type;

/**
 * Repeats a clean launch with the user's own source, in a second worker, while the first still
 * holds the instrumented results. The barriers are legal, so a failure here has another cause.
 */
final class Comparison {
  private static final String CLEAN_BUT = "its barriers are sound, but ";
  private static final String SUSPECTS =
      "\nSo the cause is something else: the driver miscompiles the kernel (PoCL does with some"
          + " barriers under conditions; try another --device), or the kernel has a data race, reads"
          + " uninitialised memory or leaves its buffers.";

  private final CheckSettings settings;
  private final SourceFile source;
  private final BuildOptions options;
  private final Upload upload;
  private final Grid grid;

  /** How one buffer compares. The checksum is of the uninstrumented run's bytes. */
  private record Difference(long bytes, long first, boolean rounding, long checksum) {}

  Comparison(
      CheckSettings settings, SourceFile source, BuildOptions options, Upload upload, Grid grid) {
    // The kernel has printed its output once already.
    this.settings = settings.withKernelOutput(OutputStream.nullOutputStream());
    this.source = source;
    this.options = options;
    this.upload = upload;
    this.grid = grid;
  }

  /** The report with the comparison's result: a note if all agrees, else a doubted verdict. */
  LaunchReport judge(LaunchReport report, List<DeviceBuffer> instrumented) {
    try (DeviceSession session = DeviceSession.unrepaired(settings)) {
      Build build = session.buildOriginalToKeep(source, options);
      if (!build.succeeded()) {
        throw new Blame(session, source, options).refusal(build);
      }
      List<Difference> first = runAndCompare(session.device(), build, instrumented);
      String differences = describe(instrumented, first);
      if (differences.isEmpty()) {
        boolean rounding = first.stream().anyMatch(Difference::rounding);
        return report.withNote(
            "the uninstrumented kernel ran too, and left the same buffers"
                + (rounding ? ", but for floating-point rounding" : ""));
      }
      String cause =
          first.equals(runAndCompare(session.device(), build, instrumented))
              ? SUSPECTS
              : "\nIts results also vary from run to run, as they do with a data race,"
                  + " uninitialised memory or atomics whose order matters.";
      return report.doubted(
          CLEAN_BUT + "the uninstrumented kernel's results differ:" + differences + cause);
    } catch (WorkerLostException e) {
      return report.doubted(CLEAN_BUT + e.getMessage() + SUSPECTS);
    } catch (InconclusiveException e) {
      return report.doubted(CLEAN_BUT + "the uninstrumented kernel did not run: " + e.getMessage());
    }
  }

  private List<Difference> runAndCompare(Device device, Build build, List<DeviceBuffer> expected) {
    String what = "the uninstrumented kernel '" + upload.signature().kernel() + "'";
    settings.progress().began("running " + what);
    device.prepare(build, upload.signature().kernel());
    upload.send(device, List.of());
    device.run(grid, what);
    List<DeviceBuffer> actual = upload.buffers(device, () -> true);
    List<Difference> differences = new ArrayList<>();
    for (int i = 0; i < actual.size(); i++) {
      differences.add(compare(expected.get(i), actual.get(i)));
    }
    return differences;
  }

  private static Difference compare(DeviceBuffer expected, DeviceBuffer actual) {
    int capacity = (int) Math.min(expected.bytes(), Protocol.MAX_READ_BYTES);
    ByteBuffer left = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    ByteBuffer right = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    CRC32 checksum = new CRC32();
    long differing = 0;
    long first = -1;
    boolean rounding = false;
    for (long offset = 0; offset < expected.bytes(); offset += capacity) {
      int length = (int) Math.min(capacity, expected.bytes() - offset);
      expected.read(offset, left.clear().limit(length));
      actual.read(offset, right.clear().limit(length));
      checksum.update(right.array(), 0, length);
      for (int i = 0; i < length; i++) {
        if (left.get(i) != right.get(i)) {
          Likeness likeness = Likeness.of(element(expected), offset, left, right, i);
          rounding |= likeness == Likeness.ROUNDING;
          if (likeness == Likeness.DIFFERENT) {
            first = differing == 0 ? offset + i : first;
            differing++;
          }
        }
      }
    }
    return new Difference(differing, first, rounding, checksum.getValue());
  }

  private static String describe(List<DeviceBuffer> buffers, List<Difference> differences) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < buffers.size(); i++) {
      DeviceBuffer buffer = buffers.get(i);
      Difference difference = differences.get(i);
      if (difference.bytes > 0) {
        long size = element(buffer).size();
        text.append("\n  buffer '").append(buffer.name()).append("': ").append(difference.bytes);
        text.append(" of ").append(buffer.bytes()).append(" bytes, the first ");
        text.append(size > 0 ? "in element " + difference.first / size : "at " + difference.first);
      }
    }
    return text.toString();
  }

  private static Type element(DeviceBuffer buffer) {
    return buffer.parameter().type() instanceof Type.Pointer pointer
        ? pointer.target()
        : Type.Opaque.VOID;
  }
}
