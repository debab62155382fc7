package org.bardiag.exec;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.check.Generated;
import org.bardiag.device.DeviceSelector;
import org.bardiag.source.InconclusiveException;
import org.jspecify.annotations.Nullable;

/** A checker for each device that the program uses, found by the device's name. */
final class Checkers implements AutoCloseable {
  private final CheckSettings settings;
  private final Map<String, Checker> byDevice = new LinkedHashMap<>();
  private @Nullable Checker usual;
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
    Checker checker = byDevice.get(device);
    if (checker == null) {
      boolean chosenByUser = !settings.device().text().isEmpty();
      checker =
          first.device().name().equals(device.strip()) || chosenByUser
              ? first
              : new Checker(settings.withDevice(DeviceSelector.parse(device)));
      byDevice.put(device, checker);
    }
    return checker;
  }

  /** The first programs that each device's checks have needed. */
  synchronized List<Rehearsal.Item> firstPrograms() {
    List<Rehearsal.Item> items = new ArrayList<>();
    for (Map.Entry<String, Checker> device : byDevice.entrySet()) {
      for (Generated program : device.getValue().firstPrograms()) {
        items.add(new Rehearsal.Item(device.getKey(), program));
      }
    }
    return items;
  }

  synchronized void endWorkers() {
    for (Checker checker : byDevice.values()) {
      checker.endWorker();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    Set<Checker> all = new HashSet<>(byDevice.values());
    if (usual != null) {
      all.add(usual);
    }
    all.forEach(Checker::close);
  }
}
