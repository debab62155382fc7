package org.bardiag.device;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;

/**
 * The user's choice of devices.
 *
 * @param text an index, {@code cpu}, {@code gpu}, {@code all}, or a part of a device's or its
 *     platform's name, in any case; empty for the default
 */
public record DeviceSelector(String text) {
  /** The first GPU, or where there is none, the first device. */
  public static final DeviceSelector DEFAULT = new DeviceSelector("");

  public static final DeviceSelector ALL = new DeviceSelector("all");

  private static final int MAX_INDEX_DIGITS = 2;

  /** The selector for what the user typed. */
  public static DeviceSelector parse(String text) {
    return new DeviceSelector(text.strip());
  }

  /** Selects exactly this device. */
  public static DeviceSelector of(DeviceInfo device) {
    return new DeviceSelector(Integer.toString(device.index()));
  }

  public boolean isAll() {
    return text.equalsIgnoreCase(ALL.text);
  }

  /** The chosen devices: all for {@code all}, else one. {@code devices} must not be empty. */
  public List<DeviceInfo> select(List<DeviceInfo> devices) {
    return isAll() ? devices : List.of(selectOne(devices));
  }

  private DeviceInfo selectOne(List<DeviceInfo> devices) {
    String wanted = text.toLowerCase(Locale.ROOT);
    String kind = wanted.isEmpty() ? "gpu" : wanted;
    for (DeviceInfo device : devices) {
      if (device.kind().toString().equals(kind)
          || Integer.toString(device.index()).equals(wanted)
          || device.name().equalsIgnoreCase(wanted)) {
        return device;
      }
    }
    if (wanted.isEmpty()) {
      return devices.get(0);
    }
    if (wanted.equals("cpu") || wanted.equals("gpu")) {
      throw new InconclusiveException(
          "there is no OpenCL device of type " + wanted + "; the devices are:" + list(devices));
    }
    return selectByPart(wanted, devices);
  }

  private DeviceInfo selectByPart(String part, List<DeviceInfo> devices) {
    // A mistyped index must not match a digit in a model number.
    boolean isIndex = part.length() <= MAX_INDEX_DIGITS && Character.isDigit(part.charAt(0));
    List<DeviceInfo> matches = new ArrayList<>();
    for (DeviceInfo device : devices) {
      String names = device.name() + "\n" + device.platform() + "\n" + device.platformVersion();
      if (!isIndex && names.toLowerCase(Locale.ROOT).contains(part)) {
        matches.add(device);
      }
    }
    if (matches.isEmpty()) {
      throw new InputException(
          "no OpenCL device matches '" + text + "'; the devices are:" + list(devices));
    }
    DeviceInfo first = matches.get(0);
    for (DeviceInfo match : matches) {
      if (!match.name().equals(first.name())) {
        throw new InputException(
            "several OpenCL devices match '" + text + "'; choose one by index:" + list(matches));
      }
    }
    return first;
  }

  private static String list(List<DeviceInfo> devices) {
    StringBuilder text = new StringBuilder();
    for (DeviceInfo device : devices) {
      text.append("\n  ").append(device.index()).append(": ").append(device.name());
      text.append(" (").append(device.kind()).append(", ").append(device.platform()).append(')');
    }
    return text.toString();
  }
}
