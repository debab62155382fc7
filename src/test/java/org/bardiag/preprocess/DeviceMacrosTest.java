package org.bardiag.preprocess;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeviceMacrosTest {
  private static final Map<String, String> DEFINED =
      Map.of(
          "cl_khr_fp64", "1",
          "__OPENCL_C_VERSION__", "CL_VERSION_1_2",
          "CL_VERSION_1_2", "120",
          "__has_builtin(__builtin_expect)", "1",
          "__has_attribute(odd)", "0");

  private final List<Set<String>> lookUps = new ArrayList<>();

  @Test
  void theUsersOwnConditionsAskNothing() {
    assertEquals("M_PI_F", run("#define N 2\n#undef U\n#if N > 1 && !defined U\nM_PI_F\n#endif"));
    assertEquals(List.of(), lookUps);
  }

  @Test
  void oneLookUpServesHeadersSkippedBlocksAndMacroBodies(@TempDir Path folder) throws Exception {
    Path header =
        Sources.write(folder, "h.h", "#if NEW && __has_builtin(__builtin_expect)\nb\n#endif");
    String text =
        """
        #ifdef cl_khr_fp64
        a
        #define NEW (__OPENCL_C_VERSION__ >= CL_VERSION_1_2)
        #include "%s"
        #endif
        #if __has_attribute(odd) || defined cl_khr_fp16
        c
        #endif
        """;
    assertEquals("a b", run(text.formatted(header)));
    assertEquals(1, lookUps.size());
  }

  @Test
  void deviceMacrosMayUseEachOther() {
    assertEquals("CL_VERSION_1_2", run("#if __OPENCL_C_VERSION__ == 120\nCL_VERSION_1_2\n#endif"));
  }

  @Test
  void aVersionIsExpandedBeforeItIsPasted() {
    String macros = "#define CAT(a, b) a##b\n#define XCAT(a, b) CAT(a, b)\n";
    assertEquals(
        "v120 vCL_VERSION_1_2",
        run(macros + "XCAT(v, __OPENCL_C_VERSION__) CAT(v, CL_VERSION_1_2)"));
  }

  @Test
  void theDeviceSeesAnUndefOnlyWhereTheNameLivesOn() {
    assertEquals("#undef min int min ;", run("#undef min\n#define N\n#undef N\nint min;"));
    assertEquals("#undef step step", run("#define step step\nstep"));
    assertEquals("", run("#undef cl_khr_fp64\n#ifdef cl_khr_fp64\na\n#endif"));
  }

  @Test
  void popRestoresTheDevicesMacro() {
    String push = "#pragma push_macro(\"cl_khr_fp64\")";
    String pop = "#pragma pop_macro(\"cl_khr_fp64\")";
    assertEquals(
        push + " " + pop + " a",
        run(push + "\n#undef cl_khr_fp64\n" + pop + "\n#if cl_khr_fp64\na\n#endif"));
  }

  private String run(String text) {
    return Sources.spell(Sources.run(text, this::lookUp));
  }

  private Map<String, Optional<String>> lookUp(Set<String> names) {
    lookUps.add(names);
    return names.stream()
        .collect(Collectors.toMap(name -> name, name -> Optional.ofNullable(DEFINED.get(name))));
  }
}
