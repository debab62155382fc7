package org.bardiag.preprocess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.source.InputException;
import org.junit.jupiter.api.Test;

class BuildOptionsTest {
  private static final Path BASE = Path.of("/base");
  private static final String EVERY_SPELLING =
      "-D A -DB= -DF(x)=x+1\t-D \"C=1 + 2\" -DS=\\\"s\\\" -DQ=',' -D'G(x)=x * 2' -U A -UB\n"
          + "-Iinc -I \"my headers\" -I/abs\\ olute -include first.h -cl-std=CL1.2 -w";

  @Test
  void readsEverySpelling() {
    BuildOptions options = BuildOptions.parse(EVERY_SPELLING, BASE);
    assertEquals(
        "-DA|-DB=|-DF(x)=x+1|-DC=1 + 2|-DS=\"s\"|-DQ=','|-DG(x)=x * 2|-UA|-UB",
        String.join("|", options.macros()));
    assertEquals(
        List.of(Path.of("/base/inc"), Path.of("/base/my headers"), Path.of("/abs olute")),
        options.includeDirectories());
    assertEquals(List.of(Path.of("/base/first.h")), options.forcedIncludes());
    assertEquals(List.of("-cl-std=CL1.2", "-w"), options.compilerFlags());
  }

  @Test
  void readsBackWhatItPrints() {
    BuildOptions options = BuildOptions.parse(EVERY_SPELLING, BASE);
    assertEquals(options, BuildOptions.parse(options.toString(), Path.of("/elsewhere")));
  }

  @Test
  void laterOptionsComeLast() {
    BuildOptions both = BuildOptions.parse("-DA=1", BASE).plus(BuildOptions.parse("-DA=2", BASE));
    assertEquals(List.of("-DA=1", "-DA=2"), both.macros());
  }

  @Test
  void namesWhatIsMissing() {
    assertTrue(problem("-w -I").contains("-I needs a value"));
    assertTrue(problem("-DA=\"1").contains("unclosed quote"));
  }

  private static String problem(String options) {
    return assertThrows(InputException.class, () -> BuildOptions.parse(options, BASE)).problem();
  }
}
