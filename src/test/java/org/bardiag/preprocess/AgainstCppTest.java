package org.bardiag.preprocess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares token for token with GCC's preprocessor. */
class AgainstCppTest {
  @TempDir Path folder;

  static List<String> hardCases() throws IOException {
    try (InputStream in = AgainstCppTest.class.getResourceAsStream("hard-cases.txt")) {
      return List.of(new String(in.readAllBytes(), StandardCharsets.UTF_8).split("----\n"));
    }
  }

  @ParameterizedTest(name = "case {index}")
  @MethodSource("hardCases")
  void hardCase(String text) throws Exception {
    assertSameTokens(Sources.write(folder, "k.cl", text));
  }

  @Test
  void generatedPrograms() throws Exception {
    int seeds = Integer.getInteger("bardiag.macroSeeds", 150);
    int accepted = 0;
    for (int seed = 0; seed < seeds; seed++) {
      String program = new MacroPrograms(seed).program();
      Path file = Sources.write(folder, "k.cl", program);
      List<String> expected = Sources.gcc(file);
      assertEquals(expected, Sources.ours(file), "seed " + seed + ":\n" + program);
      accepted += expected == null ? 0 : 1;
    }
    assertTrue(accepted > seeds / 2, "most programs should be valid, not " + accepted);
  }

  @Test
  void includesAndOptions() throws Exception {
    Sources.write(folder, "near.h", "near_the_kernel");
    Sources.write(folder, "a b/near.h", "near_the_header __FILE__");
    Sources.write(folder, "a b/chain.h", "first\n#include \"near.h\"\n#include_next <chain.h>\n");
    Sources.write(folder, "c/chain.h", "second");
    Sources.write(folder, "c/once.h", "#pragma once\nonce");
    Sources.write(folder, "c/guarded.h", "// top\n#ifndef G\n#define G\nguarded\n#endif\n");
    Sources.write(folder, "c/tail.h", "#ifndef T\n#define T\n#endif\ntail");
    Sources.write(folder, "c/else.h", "#ifndef E\n#define E\n#else\nagain\n#endif");
    Sources.write(folder, "forced.h", "#define FORCED yes");
    String text =
        """
        #include "near.h"
        #include <chain.h>
        #include "once.h"
        #include "c/../c/once.h"
        #define STR(x) #x
        #include STR(guarded.h)
        #define ANGLED <guarded.h>
        #include ANGLED
        #undef G
        #include ANGLED
        #include <tail.h>
        #include <tail.h>
        #include <else.h>
        #include <else.h>
        FORCED ONE EMPTY GONE F(2)
        """;
    assertSameTokens(
        Sources.write(folder, "k.cl", text),
        "-I" + folder.resolve("a b"),
        "-I" + folder.resolve("c"),
        "-include",
        folder.resolve("forced.h").toString(),
        "-DONE",
        "-DEMPTY=",
        "-DGONE",
        "-UGONE",
        "-DF(x)=x == 1");
  }

  private static void assertSameTokens(Path file, String... options) throws Exception {
    List<String> expected = Sources.gcc(file, options);
    assertNotNull(expected, "cpp rejects the test");
    assertEquals(expected, Sources.ours(file, options));
  }
}
