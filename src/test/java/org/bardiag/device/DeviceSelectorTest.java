package org.bardiag.device;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bardiag.device.DeviceInfo.Kind;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeviceSelectorTest {
  private static final List<DeviceInfo> DEVICES =
      List.of(
          device(0, "Portable Computing Language", "pthread-x86", Kind.CPU),
          device(1, "NVIDIA CUDA", "RTX 4070 Ti", Kind.GPU),
          device(2, "NVIDIA CUDA", "RTX 4070", Kind.GPU),
          device(3, "Other", "Twin A", Kind.GPU),
          device(4, "Other", "Twin A", Kind.GPU));

  @ParameterizedTest
  @CsvSource({"'',1", "2,2", "CPU,0", "gpu,1", "portable,0", "rtx 4070,2", "' X86 ',0", "twin,3"})
  void choosesOneDevice(String text, int index) {
    assertEquals(List.of(DEVICES.get(index)), DeviceSelector.parse(text).select(DEVICES));
  }

  @Test
  void allChoosesAll() {
    assertEquals(DEVICES, DeviceSelector.parse("all").select(DEVICES));
  }

  @Test
  void withoutAGpuTheDefaultIsTheFirstAndGpuIsInconclusive() {
    List<DeviceInfo> cpu = DEVICES.subList(0, 1);
    assertEquals(cpu, DeviceSelector.DEFAULT.select(cpu));
    assertThrows(InconclusiveException.class, () -> DeviceSelector.parse("gpu").select(cpu));
  }

  @ParameterizedTest
  @ValueSource(strings = {"7", "radeon", "nvidia"})
  void anUnknownOrAmbiguousChoiceListsTheDevices(String text) {
    InputException error =
        assertThrows(InputException.class, () -> DeviceSelector.parse(text).select(DEVICES));
    assertTrue(error.getMessage().contains("2: RTX 4070 (gpu, NVIDIA CUDA)"), error.getMessage());
  }

  private static DeviceInfo device(int index, String platform, String name, Kind kind) {
    return new DeviceInfo(
        index, platform, "", name, "", kind, "", "", "", List.of(), 1, 1, List.of(), 1, 1, 1, 1, 1,
        false, false);
  }
}
