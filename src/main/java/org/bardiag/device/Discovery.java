package org.bardiag.device;

import java.io.File;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.source.InconclusiveException;

/**
 * Finds the devices, with the workers that can open them. Usually one worker loads all drivers, as
 * any program would. Two releases of one driver cannot share a process, though, and one broken
 * driver must not hide the rest: then each gets a worker of its own.
 */
final class Discovery implements AutoCloseable {
  private static final String REMEDY =
      "install your device's OpenCL driver, or PoCL to use the CPU"
          + " (Debian and Ubuntu: sudo apt-get install pocl-opencl-icd)";

  private final Duration timeout;
  private final OutputStream output;
  private final Map<String, String> variables;
  private final List<DeviceInfo> devices = new ArrayList<>();
  private final List<Connection> ownerByDevice = new ArrayList<>();
  private final List<Connection> unused = new ArrayList<>();

  Discovery(Duration timeout, OutputStream output, Map<String, String> variables) {
    this.variables = variables;
    this.timeout = timeout;
    this.output = output;
  }

  /** The devices of all platforms; at least one. */
  List<DeviceInfo> find() {
    List<String> drivers = DriverEnvironment.drivers(System.getenv());
    if (!haveTwins(drivers)) {
      try {
        add(DriverEnvironment.ALL_DRIVERS);
      } catch (WorkerLostException e) {
        if (drivers.size() < 2 || Thread.currentThread().isInterrupted()) {
          throw e;
        }
        addEach(drivers);
      }
    } else {
      addEach(drivers);
    }
    if (devices.isEmpty()) {
      String vendors = System.getenv("OCL_ICD_VENDORS");
      throw new InconclusiveException(
          ("no OpenCL runtime with a device was found; " + REMEDY)
              + (vendors == null ? "" : ", or correct OCL_ICD_VENDORS, which is " + vendors));
    }
    return devices;
  }

  /** Opens a device that was found. The caller must close the connection. */
  Connection open(DeviceInfo device) {
    Connection connection = ownerByDevice.get(device.index());
    connection.open(device);
    unused.remove(connection);
    return connection;
  }

  @Override
  public void close() {
    for (Connection connection : unused) {
      connection.close();
    }
  }

  private void addEach(List<String> drivers) {
    WorkerLostException lost = null;
    for (String driver : drivers) {
      try {
        add(driver);
      } catch (WorkerLostException e) {
        lost = e;
      }
    }
    if (lost != null && (devices.isEmpty() || Thread.currentThread().isInterrupted())) {
      throw lost;
    }
  }

  private void add(String driver) {
    Connection connection = new Connection(driver, timeout, output, variables);
    unused.add(connection);
    for (DeviceInfo device : connection.list(devices.size())) {
      devices.add(device);
      ownerByDevice.add(connection);
    }
  }

  private static boolean haveTwins(List<String> drivers) {
    Set<String> names = new HashSet<>();
    for (String driver : drivers) {
      if (!names.add(new File(driver).getName().split("\\.", 2)[0])) {
        return true;
      }
    }
    return false;
  }
}
