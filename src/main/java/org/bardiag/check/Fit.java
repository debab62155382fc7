package org.bardiag.check;

import java.util.List;
import java.util.Locale;
import org.bardiag.device.DeviceInfo;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.source.InputException;
import org.bardiag.spec.Limits;

/** Whether a launch fits in a device. */
final class Fit {
  /** The widest type's alignment, to which a driver may pad each piece of local memory. */
  private static final int LOCAL_ALIGNMENT = 128;

  /** NVIDIA's driver reports a few bytes of its own with each kernel's local memory. */
  private static final int GPU_RESERVED_BYTES = 16;

  private Fit() {}

  static Limits limits(DeviceInfo device, List<String> flags) {
    return new Limits(
        device.maxGroupSize(),
        device.maxItemSizes(),
        device.localMemoryBytes(),
        device.maxBufferBytes(),
        device.maxConstantBytes(),
        device.nonUniformGroups() && allowNonUniformGroups(flags));
  }

  /** Whether the local arguments and {@code ownBytes} fit, however the driver pads them. */
  static boolean surelyFits(DeviceInfo device, long ownBytes, List<Argument> arguments) {
    long padding = LOCAL_ALIGNMENT;
    for (Argument argument : arguments) {
      padding += argument instanceof Argument.Local ? LOCAL_ALIGNMENT : 0;
    }
    return ownBytes + localBytes(arguments) + padding <= device.localMemoryBytes();
  }

  /** Refuses too much local memory here, since PoCL would abort instead of returning an error. */
  static void requireLocalMemory(
      String launch, DeviceInfo device, long ownBytes, List<Argument> arguments) {
    long given = localBytes(arguments);
    long reserved = device.kind() == DeviceInfo.Kind.GPU ? GPU_RESERVED_BYTES : 0;
    if (ownBytes + given > device.localMemoryBytes() + reserved) {
      throw new InputException(
          (launch + ": the kernel's __local variables take " + ownBytes + " bytes and its __local")
              + (" \"args\" " + given + ", but " + device.name() + " has only ")
              + (device.localMemoryBytes() + " bytes of local memory; use smaller sizes"));
    }
  }

  static void requireGlobalMemory(String launch, DeviceInfo device, List<Argument> arguments) {
    long bytes = 0;
    for (Argument argument : arguments) {
      Contents contents = argument.contents();
      bytes += contents == null ? 0 : contents.bytes();
    }
    if (bytes > device.globalMemoryBytes()) {
      throw new InputException(
          (launch + ": the buffers in \"args\" take " + bytes + " bytes, but " + device.name())
              + (" has only " + device.globalMemoryBytes() + "; use smaller sizes"));
    }
  }

  private static long localBytes(List<Argument> arguments) {
    long bytes = 0;
    for (Argument argument : arguments) {
      bytes += argument instanceof Argument.Local local ? local.bytes() : 0;
    }
    return bytes;
  }

  private static boolean allowNonUniformGroups(List<String> flags) {
    boolean recent = false;
    for (String flag : flags) {
      if (flag.startsWith("-cl-std=")) {
        recent = !flag.toLowerCase(Locale.ROOT).startsWith("-cl-std=cl1");
      }
    }
    return recent && !flags.contains("-cl-uniform-work-group-size");
  }
}
