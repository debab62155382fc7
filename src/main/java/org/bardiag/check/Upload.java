package org.bardiag.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.bardiag.device.Device;
import org.bardiag.device.OpenClException;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.source.InputException;
import org.bardiag.types.Signature;

/**
 * A launch's arguments on their way to a device and back.
 *
 * @param launch its name, for messages
 */
record Upload(String launch, Signature signature, List<Argument> arguments) {
  /** Gives the prepared kernel fresh copies of the arguments, after some of our own. */
  void send(Device device, List<Device.Slot> first) {
    List<Device.Slot> slots = new ArrayList<>(first);
    for (boolean shared : new boolean[] {false, true}) {
      for (int i = 0; i < arguments.size(); i++) {
        if ((arguments.get(i) instanceof Argument.Shared) == shared) {
          slots.add(new Device.Slot(i, signature.parameters().get(i).name(), arguments.get(i)));
        }
      }
    }
    try {
      device.setArguments(slots);
    } catch (OpenClException e) {
      String remedy = remedy(e.error(), device);
      if (remedy.isEmpty() || first.stream().anyMatch(slot -> slot.name().equals(e.argument()))) {
        throw e;
      }
      throw new InputException(
          (launch + ": argument \"" + e.argument() + "\" does not suit " + device.info().name())
              + (" (" + e.error() + "); " + remedy));
    }
  }

  boolean sharesBuffers() {
    for (Argument argument : arguments) {
      if (argument instanceof Argument.Shared) {
        return true;
      }
    }
    return false;
  }

  /** The global buffers and images, which can be read while {@code current} holds. */
  List<DeviceBuffer> buffers(Device device, BooleanSupplier current) {
    List<DeviceBuffer> buffers = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      Signature.Parameter parameter = signature.parameters().get(i);
      Contents contents = arguments.get(i).contents();
      if (contents != null) {
        buffers.add(new DeviceBuffer(device, i, parameter, contents.bytes(), current));
      } else if (arguments.get(i) instanceof Argument.Shared shared) {
        buffers.add(new DeviceBuffer(device, i, parameter, shared.bytes(), current));
      }
    }
    return List.copyOf(buffers);
  }

  /** What the user can do about an error; nothing if the spec is not its cause. */
  private static String remedy(String error, Device device) {
    return switch (error) {
      case "CL_MISALIGNED_SUB_BUFFER_OFFSET" ->
          "use an offset that is a multiple of " + device.info().alignmentBytes() + " bytes";
      case "CL_INVALID_IMAGE_SIZE", "CL_INVALID_BUFFER_SIZE" -> "use a smaller size";
      case "CL_IMAGE_FORMAT_NOT_SUPPORTED", "CL_INVALID_IMAGE_FORMAT_DESCRIPTOR" ->
          "use another image format";
      default -> "";
    };
  }
}
