package org.bardiag.cli;

import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.render.Table;

/** {@code bardiag help}, and the text behind {@code --help}. */
final class HelpCommand implements Command {
  /** Longer options get a line of their own, so that the help fits 80 columns. */
  private static final int OPTION_WIDTH = 24;

  private static final int LINE_WIDTH = 80;

  @Override
  public Usage usage() {
    return Usage.of("help", "[COMMAND]", "Show the commands, or one command's options", "");
  }

  @Override
  public int run(Arguments arguments, Console console) {
    List<String> topic = arguments.operands(0, 1);
    console.out().print(topic.isEmpty() ? overview() : of(Commands.named(topic.get(0)).usage()));
    return ExitCode.OK;
  }

  static String overview() {
    Table commands = new Table("ll");
    for (Command command : Commands.ALL) {
      commands.add(command.usage().name(), command.usage().summary());
    }
    return """
        bardiag finds barrier divergence in OpenCL kernels, by running them on a device.

        usage: bardiag COMMAND [OPTIONS] ...
               bardiag COMMAND --help
               bardiag --version

        commands:
        """
        + commands.render("  ")
        + """

        To begin:
          bardiag init kernel.cl --output spec.json    then set its sizes and arguments
          bardiag run kernel.cl --args spec.json

        exit codes:
          0  checked, and clean
          1  divergence found (test: an expectation was not met)
          2  bad input: the command line, a spec, or a kernel that does not build
          3  inconclusive: a crash, a time-out, no device, or something left unchecked
        """;
  }

  static String of(Usage usage) {
    StringBuilder text = new StringBuilder();
    text.append(("usage: bardiag " + usage.name() + " [OPTIONS] " + usage.operands()).strip());
    text.append("\n\n").append(usage.summary()).append(".\n\n");
    if (!usage.details().isEmpty()) {
      text.append(usage.details().stripTrailing()).append("\n\n");
    }
    text.append("options:\n");
    for (Flag flag : usage.flags()) {
      text.append(describe(flag));
    }
    return text.toString();
  }

  private static String describe(Flag flag) {
    String letter = flag.letter().isEmpty() ? "" : "-" + flag.letter() + ", ";
    String line = ("  " + letter + flag + " " + flag.value()).stripTrailing() + " ";
    StringBuilder text = new StringBuilder();
    boolean started = false;
    for (String word : flag.description().split(" ", -1)) {
      if (line.length() > (started ? LINE_WIDTH - 1 - word.length() : OPTION_WIDTH)) {
        text.append(line.stripTrailing()).append('\n');
        line = "";
      }
      line = StringUtils.rightPad(line, OPTION_WIDTH) + " " + word;
      started = true;
    }
    return text + line + "\n";
  }
}
