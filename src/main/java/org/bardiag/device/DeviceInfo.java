package org.bardiag.device;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

/**
 * What a driver says about one of its devices.
 *
 * @param index its place among the devices of all platforms, from 0
 * @param version such as "OpenCL 3.0 PoCL"
 * @param languageVersion such as "OpenCL C 1.2"; OpenCL 3.0 devices may accept later ones too
 * @param alignmentBytes what the offset of a sub-buffer must be a multiple of
 * @param nonUniformGroups whether, from OpenCL C 2.0 on, the last group may be smaller
 */
public record DeviceInfo(
    int index,
    String platform,
    String platformVersion,
    String name,
    String vendor,
    Kind kind,
    String version,
    String driverVersion,
    String languageVersion,
    List<String> extensions,
    long computeUnits,
    long maxGroupSize,
    List<Long> maxItemSizes,
    long localMemoryBytes,
    long globalMemoryBytes,
    long maxBufferBytes,
    long maxConstantBytes,
    long alignmentBytes,
    boolean images,
    boolean nonUniformGroups) {

  /** The type of a device. */
  public enum Kind {
    CPU,
    GPU,
    ACCELERATOR,
    OTHER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Whether the device implements this version of OpenCL or a later one. */
  public boolean isAtLeast(int major, int minor) {
    return isAtLeast(version, major, minor);
  }

  /** Compares a version string of the form that OpenCL prescribes, "OpenCL 1.2 anything". */
  public static boolean isAtLeast(String version, int major, int minor) {
    return version.compareTo("OpenCL " + major + "." + minor) >= 0;
  }

  /** Sends this description. */
  public void write(Wire wire) throws IOException {
    wire.putInt(index).putString(platform).putString(platformVersion).putString(name);
    wire.putString(vendor).putString(kind.name()).putString(version).putString(driverVersion);
    wire.putString(languageVersion).putString(String.join(" ", extensions));
    wire.putLong(computeUnits).putLong(maxGroupSize).putLongs(maxItemSizes);
    wire.putLong(localMemoryBytes).putLong(globalMemoryBytes).putLong(maxBufferBytes);
    wire.putLong(maxConstantBytes).putLong(alignmentBytes);
    wire.putBoolean(images).putBoolean(nonUniformGroups);
  }

  static DeviceInfo read(Wire wire) throws IOException {
    return new DeviceInfo(
        wire.getInt(),
        wire.getString(),
        wire.getString(),
        wire.getString(),
        wire.getString(),
        Kind.valueOf(wire.getString()),
        wire.getString(),
        wire.getString(),
        wire.getString(),
        words(wire.getString()),
        wire.getLong(),
        wire.getLong(),
        wire.getLongs(),
        wire.getLong(),
        wire.getLong(),
        wire.getLong(),
        wire.getLong(),
        wire.getLong(),
        wire.getBoolean(),
        wire.getBoolean());
  }

  private static List<String> words(String text) {
    return text.isEmpty() ? List.of() : List.of(text.split(" "));
  }
}
