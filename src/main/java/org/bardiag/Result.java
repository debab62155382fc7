package org.bardiag;

import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.check.DeviceBuffer;
import org.bardiag.render.Format;
import org.bardiag.render.Style;
import org.bardiag.render.SuiteText;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Report;
import org.bardiag.report.Verdict;

/** What a check found, and the buffers as the kernel left them. It outlives its {@link Bardiag}. */
public final class Result {
  private final Report report;
  private final Map<String, ByteBuffer> buffers = new LinkedHashMap<>();

  Result(Report report, List<DeviceBuffer> onDevice) {
    this.report = report;
    for (DeviceBuffer buffer : onDevice) {
      buffers.put(buffer.name(), buffer.readAll());
    }
  }

  /** After a sweep, the worst verdict of all its launches. */
  public Verdict verdict() {
    return report.verdict();
  }

  /** The findings and counts of the launch that was given. */
  public LaunchReport report() {
    return report.launches().get(0);
  }

  /** That report, followed by those of a sweep's variants. */
  public List<LaunchReport> reports() {
    return report.launches();
  }

  /** The report as {@code bardiag run} prints it. */
  public String text() {
    return new SuiteText(Style.PLAIN).ofSweep(report);
  }

  /** The report in bardiag's JSON format. */
  public String json() {
    StringWriter out = new StringWriter();
    try {
      Format.JSON.write(report, Style.PLAIN, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  /** A global buffer or an image, by its parameter's name: read-only and little-endian. */
  public ByteBuffer buffer(String parameter) {
    ByteBuffer bytes = buffers.get(parameter);
    if (bytes == null) {
      String why =
          report().reason() != null
              ? "the launch was inconclusive: " + report().reason()
              : "it has " + buffers.keySet();
      throw new IllegalArgumentException("the result has no buffer '" + parameter + "'; " + why);
    }
    return bytes.asReadOnlyBuffer().order(ByteOrder.LITTLE_ENDIAN);
  }

  public byte[] bytes(String parameter) {
    byte[] values = new byte[buffer(parameter).remaining()];
    buffer(parameter).get(values);
    return values;
  }

  public short[] shorts(String parameter) {
    short[] values = new short[buffer(parameter).remaining() / Short.BYTES];
    buffer(parameter).asShortBuffer().get(values);
    return values;
  }

  public int[] ints(String parameter) {
    int[] values = new int[buffer(parameter).remaining() / Integer.BYTES];
    buffer(parameter).asIntBuffer().get(values);
    return values;
  }

  public long[] longs(String parameter) {
    long[] values = new long[buffer(parameter).remaining() / Long.BYTES];
    buffer(parameter).asLongBuffer().get(values);
    return values;
  }

  public float[] floats(String parameter) {
    float[] values = new float[buffer(parameter).remaining() / Float.BYTES];
    buffer(parameter).asFloatBuffer().get(values);
    return values;
  }

  public double[] doubles(String parameter) {
    double[] values = new double[buffer(parameter).remaining() / Double.BYTES];
    buffer(parameter).asDoubleBuffer().get(values);
    return values;
  }

  @Override
  public String toString() {
    return text();
  }
}
