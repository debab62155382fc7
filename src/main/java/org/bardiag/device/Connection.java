package org.bardiag.device;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bardiag.device.Protocol.Request;

/** Requests to one worker and their replies, each under the time limit. */
final class Connection implements AutoCloseable {
  /** A short limit is meant for kernels; a JVM and a driver need their time to load. */
  private static final Duration MIN_START_LIMIT = Duration.ofSeconds(20);

  private final WorkerProcess process;
  private final Wire wire;
  private final Duration timeout;
  private Duration limit;
  private String activity = "";

  Connection(String driver, Duration timeout, OutputStream output, Map<String, String> variables) {
    this.timeout = timeout;
    limit = timeout.compareTo(MIN_START_LIMIT) > 0 ? timeout : MIN_START_LIMIT;
    process = new WorkerProcess(driver, output, variables);
    wire = process.connect(limit);
  }

  /** The devices that this worker sees, numbered from {@code firstIndex}. */
  List<DeviceInfo> list(int firstIndex) {
    List<DeviceInfo> devices = new ArrayList<>();
    try {
      request(Request.LIST, "looking for OpenCL devices").putInt(firstIndex);
      for (int left = reply().getInt(); left > 0; left--) {
        devices.add(DeviceInfo.read(wire));
      }
    } catch (IOException e) {
      throw lost();
    }
    return devices;
  }

  /** Directs all further requests to a device. */
  void open(DeviceInfo device) {
    try {
      request(Request.OPEN, "opening " + device.name()).putInt(device.index());
      reply();
      limit = timeout;
    } catch (IOException e) {
      throw lost();
    }
  }

  /** Starts a request, whose fields the caller then puts on the wire. */
  Wire request(Request request, String activity) throws IOException {
    this.activity = activity;
    process.begin(activity, limit);
    return wire.putString(request.name());
  }

  /** Ends the request and waits. The caller then gets the results from the wire. */
  Wire reply() throws IOException {
    wire.flush();
    boolean succeeded = wire.getBoolean();
    process.end();
    if (!succeeded) {
      throw new OpenClException(wire.getString(), wire.getString() + " while " + activity);
    }
    return wire;
  }

  void madeProgress() {
    process.madeProgress();
  }

  /** What to throw for an {@link IOException} on the wire. */
  WorkerLostException lost() {
    return process.lost();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  @Override
  public void close() {
    process.close();
  }
}
