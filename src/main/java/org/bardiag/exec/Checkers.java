package org.bardiag.exec;

import java.util.HashMap;
import java.util.Map;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.device.DeviceSelector;
import org.bardiag.source.InconclusiveException;
import org.jspecify.annotations.Nullable;

/** A checker for each device that the program uses, found by the device's name. */
final class Checkers implements AutoCloseable {
  private final CheckSettings settings;
  private final Map<String, Checker> others = new HashMap<>();
  private @Nullable Checker usual;
  private @Nullable String usualDevice;
  private boolean closed;

  Checkers(CheckSettings settings) {
    this.settings = settings;
  }

  /** The checker of the default device. Asking early lets its worker start beside the program. */
  synchronized Checker usual() {
    if (closed) {
      throw new InconclusiveException("bardiag is ending");
    }
    if (usual == null) {
      usual = new Checker(settings);
    }
    return usual;
  }

  synchronized Checker of(String device) {
    Checker first = usual();
    if (usualDevice == null) {
      usualDevice = first.device().name();
    }
    boolean chosenByUser = !settings.device().text().isEmpty();
    if (chosenByUser || usualDevice.equals(device.strip())) {
      return first;
    }
    return others.computeIfAbsent(
        device, name -> new Checker(settings.withDevice(DeviceSelector.parse(name))));
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (usual != null) {
      usual.close();
    }
    others.values().forEach(Checker::close);
  }
}
