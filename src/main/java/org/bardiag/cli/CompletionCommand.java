package org.bardiag.cli;

import java.util.List;

/** {@code bardiag completion}. */
final class CompletionCommand implements Command {
  @Override
  public Usage usage() {
    return Usage.of(
        "completion",
        "bash|zsh|fish",
        "Print a shell's completion script",
        """
        To load it, put one of these in the shell's start-up file:
          source <(bardiag completion bash)
          source <(bardiag completion zsh)
          bardiag completion fish | source
        """,
        List.of(Flag.OUTPUT));
  }

  @Override
  public int run(Arguments arguments, Console console) {
    String shell = arguments.operands(1, 1).get(0);
    List<Usage> usages = Commands.ALL.stream().map(Command::usage).toList();
    String script =
        switch (shell) {
          case "bash" -> Completion.bash(usages);
          case "zsh" -> Completion.zsh(usages);
          case "fish" -> Completion.fish(usages);
          default -> throw Arguments.notOneOf("completion", usage().operands(), shell);
        };
    new Output(arguments, console.out()).writeCode(script);
    return ExitCode.OK;
  }
}
