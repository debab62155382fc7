package org.bardiag.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.bardiag.device.DeviceInfo;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FitTest {
  @ParameterizedTest
  @CsvSource({
    "true, -cl-std=CL2.0, true",
    "true, -cl-std=CL1.2 -cl-std=CL3.0, true",
    "false, -cl-std=CL3.0, false",
    "true, -cl-mad-enable, false",
    "true, -cl-std=CL2.0 -cl-std=CL1.2, false",
    "true, -cl-std=CL2.0 -cl-uniform-work-group-size, false"
  })
  void nonUniformGroupsNeedTheDeviceAndTheLanguage(boolean able, String flags, boolean allowed) {
    DeviceInfo device =
        new DeviceInfo(
            0,
            "",
            "",
            "",
            "",
            DeviceInfo.Kind.CPU,
            "",
            "",
            "",
            List.of(),
            1,
            1,
            List.of(),
            1,
            1,
            1,
            1,
            1,
            false,
            able);

    assertEquals(allowed, Fit.limits(device, List.of(flags.split(" "))).nonUniformGroups());
  }
}
