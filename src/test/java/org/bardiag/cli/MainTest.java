package org.bardiag.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.bardiag.preprocess.BuildOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MainTest {
  static List<String> commands() {
    return Commands.ALL.stream().map(command -> command.usage().name()).toList();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpNamesEveryOptionAndFitsTheScreen(String name) {
    Cli help = Cli.run(name, "--help");
    assertEquals(new Cli(0, help.out(), ""), Cli.run("help", name));
    for (Flag flag : Commands.named(name).usage().flags()) {
      assertTrue(help.out().contains(flag.toString()), flag.toString());
    }
    Cli overview = Cli.run("--help");
    assertTrue(overview.out().contains("\n  " + name + " "));
    assertEquals(
        List.of(), (help.out() + overview.out()).lines().filter(l -> l.length() > 80).toList());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void theManualNamesEveryCommand(String name) throws IOException {
    assertTrue(Files.readString(Path.of("docs/cli.md")).contains("| `" + name));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          rnu => did you mean "run"?
          k.cl => as in 'bardiag run k.cl'
          --verison => did you mean "--version"?
          run => run needs
          run a.json b.json => unexpected 'b.json'
          run k.cl => add --args SPEC.json
          run a.json --args k.cl => a.json is a spec
          run a.json --fromat=json => did you mean "--format"?
          run a.json -output x => did you mean "--output"?
          run a.json --format jsno => did you mean "json"?
          run a.json --format => --format needs a value
          run a.json --hits=1 => --hits takes no value
          run a.json --kernel a --kernel b => --kernel is given more than once
          run a.json -cl-std=CL2.0 => write --options=-cl-std=CL2.0
          run absent.json => cannot read absent.json
          devices --timeout 0 => a positive number of seconds
          devices --timeout NaN => a positive number of seconds
          devices --format sarif => takes text|json
          completion csh => takes bash|zsh|fish
          """)
  void aWrongCommandLineNamesItsFault(String line, String message) {
    Cli result = Cli.run((Object[]) line.split(" "));
    assertEquals(new Cli(2, "", result.err()), result);
    assertTrue(result.err().contains(message), result.err());
  }

  @Test
  void buildOptionsKeepTheirOrderInEverySpelling() {
    String line =
        "-DA -D B=1=2 k.cl -UA --define=C=\"x\" -Iinc -I h --options -cl-mad-enable -D DD";
    Arguments arguments =
        new ArgumentParser(Commands.named("run").usage()).parse(List.of(line.split(" ")));
    assertEquals(
        new BuildOptions(
            List.of("-DA", "-DB=1=2", "-UA", "-DC=\"x\"", "-DDD"),
            List.of(Path.of("inc"), Path.of("h")),
            List.of(),
            List.of("-cl-mad-enable")),
        arguments.buildOptions());
    assertEquals(Path.of("k.cl"), arguments.file());
  }

  @Test
  void aFullDiskIsAnError() {
    assertEquals(
        new Cli(3, "", "bardiag: error: cannot write the output: No space left on device\n"),
        Cli.runInto(failing(new IOException("No space left on device")), "--version"));
  }

  @Test
  void aReaderThatLeavesIsNoError() {
    assertEquals(
        new Cli(0, "", ""), Cli.runInto(failing(new IOException("Broken pipe")), "--help"));
  }

  static List<Throwable> bugs() {
    return List.of(
        new OutOfMemoryError(), new StackOverflowError(), new IllegalStateException("x"));
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void ourOwnFailureIsOneLineAndInconclusive(Throwable bug) {
    Cli result = Cli.runInto(failing(bug), "--version");
    assertEquals(3, result.code());
    assertTrue(result.err().matches("bardiag: error: (internal error|out of memory).*\n"));
  }

  private static OutputStream failing(Throwable failure) {
    return new OutputStream() {
      @Override
      public void write(int b) {
        ExceptionUtils.rethrow(failure);
      }
    };
  }
}
