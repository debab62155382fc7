package org.bardiag.worker;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.OpenClException;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** Loads the OpenCL library, and finds and describes the devices of all platforms. */
final class Platforms {
  /** From OpenCL 3.0, which JOCL has no constants for. */
  private static final int CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT = 0x1065;

  private static final int MAX_HANDLES = 64;

  /** A device with the handles that open it. */
  record Found(cl_platform_id platform, cl_device_id device, DeviceInfo info) {}

  private String loadFailure = "";
  private boolean loaded;

  Platforms() {
    try {
      CL.setExceptionsEnabled(false);
      loaded = true;
    } catch (UnsatisfiedLinkError e) {
      // A missing OpenCL library is the same to the user as one without platforms.
      String message = String.valueOf(e.getMessage());
      loadFailure = message.contains("Implementation library") ? "" : message;
    }
  }

  /** A platform that fails to answer has no devices: it must not hide those of the others. */
  List<Found> find(int firstIndex) {
    if (!loadFailure.isEmpty()) {
      throw new OpenClException("", "JOCL's native library did not load (" + linkError() + ")");
    }
    List<Found> found = new ArrayList<>();
    cl_platform_id[] platforms = new cl_platform_id[MAX_HANDLES];
    int[] count = {0};
    if (loaded && CL.clGetPlatformIDs(0, null, count) == CL.CL_SUCCESS && count[0] > 0) {
      int known = Math.min(count[0], MAX_HANDLES);
      Errors.check(CL.clGetPlatformIDs(known, platforms, null), "clGetPlatformIDs");
      for (int i = 0; i < known; i++) {
        addDevices(platforms[i], firstIndex, found);
      }
    }
    return found;
  }

  /** The last cause in JOCL's message, which holds whole stack traces. */
  private String linkError() {
    String cause = loadFailure;
    for (String line : loadFailure.lines().toList()) {
      if (line.startsWith("java.")) {
        cause = line;
      }
    }
    return cause;
  }

  private static void addDevices(cl_platform_id platform, int firstIndex, List<Found> found) {
    int[] count = {0};
    if (CL.clGetDeviceIDs(platform, CL.CL_DEVICE_TYPE_ALL, 0, null, count) != CL.CL_SUCCESS) {
      return;
    }
    cl_device_id[] devices = new cl_device_id[count[0]];
    if (CL.clGetDeviceIDs(platform, CL.CL_DEVICE_TYPE_ALL, count[0], devices, null) == 0) {
      for (cl_device_id device : devices) {
        found.add(
            new Found(platform, device, describe(firstIndex + found.size(), platform, device)));
      }
    }
  }

  private static DeviceInfo describe(int index, cl_platform_id platform, cl_device_id device) {
    String version = text(device, CL.CL_DEVICE_VERSION);
    List<String> extensions = new ArrayList<>();
    for (String word : text(device, CL.CL_DEVICE_EXTENSIONS).split(" ", -1)) {
      if (!word.isEmpty()) {
        extensions.add(word);
      }
    }
    List<Long> itemSizes = new ArrayList<>();
    for (ByteBuffer sizes = query(device, CL.CL_DEVICE_MAX_WORK_ITEM_SIZES);
        sizes.hasRemaining(); ) {
      itemSizes.add(Sizeof.size_t == Long.BYTES ? sizes.getLong() : sizes.getInt());
    }
    return new DeviceInfo(
        index,
        text(platform, CL.CL_PLATFORM_NAME),
        text(platform, CL.CL_PLATFORM_VERSION),
        text(device, CL.CL_DEVICE_NAME),
        text(device, CL.CL_DEVICE_VENDOR),
        kind(number(device, CL.CL_DEVICE_TYPE)),
        version,
        text(device, CL.CL_DRIVER_VERSION),
        text(device, CL.CL_DEVICE_OPENCL_C_VERSION),
        extensions,
        number(device, CL.CL_DEVICE_MAX_COMPUTE_UNITS),
        number(device, CL.CL_DEVICE_MAX_WORK_GROUP_SIZE),
        itemSizes,
        number(device, CL.CL_DEVICE_LOCAL_MEM_SIZE),
        number(device, CL.CL_DEVICE_GLOBAL_MEM_SIZE),
        number(device, CL.CL_DEVICE_MAX_MEM_ALLOC_SIZE),
        number(device, CL.CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE),
        number(device, CL.CL_DEVICE_MEM_BASE_ADDR_ALIGN) / Byte.SIZE,
        number(device, CL.CL_DEVICE_IMAGE_SUPPORT) != 0,
        DeviceInfo.isAtLeast(version, 3, 0)
            ? number(device, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT) != 0
            : DeviceInfo.isAtLeast(version, 2, 0));
  }

  /** A simulator that claims every type counts as the CPU that it runs on. */
  private static DeviceInfo.Kind kind(long type) {
    if ((type & CL.CL_DEVICE_TYPE_CPU) != 0) {
      return DeviceInfo.Kind.CPU;
    }
    if ((type & CL.CL_DEVICE_TYPE_GPU) != 0) {
      return DeviceInfo.Kind.GPU;
    }
    return (type & CL.CL_DEVICE_TYPE_ACCELERATOR) != 0
        ? DeviceInfo.Kind.ACCELERATOR
        : DeviceInfo.Kind.OTHER;
  }

  private static long number(cl_device_id device, int property) {
    ByteBuffer value = query(device, property);
    return switch (value.remaining()) {
      case Long.BYTES -> value.getLong();
      case Integer.BYTES -> Integer.toUnsignedLong(value.getInt());
      default -> 0;
    };
  }

  private static String text(cl_device_id device, int property) {
    ByteBuffer value = query(device, property);
    byte[] bytes = new byte[value.remaining()];
    value.get(bytes);
    return text(bytes);
  }

  private static String text(cl_platform_id platform, int property) {
    long[] size = {0};
    CL.clGetPlatformInfo(platform, property, 0, null, size);
    byte[] bytes = new byte[(int) size[0] + 1];
    CL.clGetPlatformInfo(platform, property, bytes.length, Pointer.to(bytes), null);
    return text(bytes);
  }

  /** A C string without its terminator and the padding that some drivers add. */
  static String text(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8).trim();
  }

  /** A property's bytes; none if the device does not know it. */
  private static ByteBuffer query(cl_device_id device, int property) {
    long[] size = {0};
    if (CL.clGetDeviceInfo(device, property, 0, null, size) != CL.CL_SUCCESS || size[0] == 0) {
      return ByteBuffer.allocate(0);
    }
    byte[] bytes = new byte[(int) size[0]];
    CL.clGetDeviceInfo(device, property, bytes.length, Pointer.to(bytes), null);
    return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
  }
}
