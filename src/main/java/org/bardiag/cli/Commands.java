package org.bardiag.cli;

import java.util.ArrayList;
import java.util.List;
import org.bardiag.source.Spelling;

/** The table of commands. */
final class Commands {
  /** In the order of the help. */
  static final List<Command> ALL =
      List.of(
          new RunCommand(),
          new TestCommand(),
          new InitCommand(),
          new ExecCommand(),
          new InstrumentCommand(),
          new BuildCommand(),
          new ReduceCommand(),
          new DevicesCommand(),
          new CompletionCommand(),
          new HelpCommand());

  private Commands() {}

  static Command named(String name) {
    List<String> names = new ArrayList<>();
    for (Command command : ALL) {
      if (command.usage().name().equals(name)) {
        return command;
      }
      names.add(command.usage().name());
    }
    if (name.endsWith(".cl") || name.endsWith(".json") || name.endsWith(".sim")) {
      throw new UsageException("a command comes first, as in 'bardiag run " + name + "'");
    }
    if (name.startsWith("-")) {
      String hint = Spelling.hint(name, List.of("--help", "--version"));
      throw new UsageException("a command comes before options such as " + name + hint);
    }
    throw new UsageException("there is no command '" + name + "'" + Spelling.hint(name, names));
  }
}
