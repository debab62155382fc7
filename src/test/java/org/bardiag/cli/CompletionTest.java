package org.bardiag.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompletionTest {
  private static final String ASK =
      """
      COMP_WORDS=("$0" "$@") COMP_CWORD=$#
      _bardiag
      printf '%s;' "${COMPREPLY[@]}"
      """;

  @ParameterizedTest
  @CsvSource({
    "ins, instrument;",
    "run --fo, --format;",
    "run --format s, sarif;",
    "run --format = ju, junit;",
    "run --device g, gpu;",
    "run my, my kernel.cl;",
    "run -I i, include;",
    "help dev, devices;"
  })
  void bashCompletes(String typed, String offered, @TempDir Path folder) throws Exception {
    Files.createFile(folder.resolve("my kernel.cl"));
    Files.createFile(folder.resolve("input.bin"));
    Files.createDirectory(folder.resolve("include"));
    String script = Cli.run("completion", "bash").out() + ASK;
    List<String> command = new ArrayList<>(List.of("bash", "-c", script, "bardiag"));
    command.addAll(List.of(typed.split(" ")));
    Process bash =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    assertEquals(offered, new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"zsh", "fish"})
  void everyOptionIsListed(String shell) {
    String script = Cli.run("completion", shell).out();
    for (Command command : Commands.ALL) {
      for (Flag flag : command.usage().flags()) {
        assertTrue(script.contains(shell.equals("fish") ? "-l " + flag.name() : flag.toString()));
      }
    }
  }
}
