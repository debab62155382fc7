package org.bardiag.cli;

import java.util.List;
import org.bardiag.render.TextReport;
import org.bardiag.render.Version;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;

/** The program's entry: picks the command, and turns every failure into a message and a code. */
public final class Main {
  private final Console console;
  private final TextReport messages;
  private String help = "bardiag --help";

  Main(Console console) {
    this.console = console;
    this.messages = new TextReport(console.err().style());
  }

  /** Runs one command line and exits. */
  public static void main(String[] words) {
    SocketWarmUp.begin();
    System.exit(new Main(Console.system()).run(List.of(words)));
  }

  int run(List<String> words) {
    try {
      return dispatch(words);
    } catch (UsageException e) {
      return fail(ExitCode.BAD_INPUT, messages.of(e) + "See '" + help + "'.\n");
    } catch (InputException e) {
      return fail(ExitCode.BAD_INPUT, messages.of(e));
    } catch (InconclusiveException e) {
      return fail(ExitCode.INCONCLUSIVE, messages.of(e));
    } catch (OutOfMemoryError e) {
      String remedy = "raise the system's limit, or Java's with BARDIAG_JAVA_OPTS=-Xmx8g";
      String problem = "out of memory (" + e.getMessage() + "); ";
      return fail(ExitCode.INCONCLUSIVE, messages.error(problem + remedy));
    } catch (RuntimeException | Error e) {
      return fail(ExitCode.INCONCLUSIVE, messages.error(describeBug(e)));
    }
  }

  private int dispatch(List<String> words) {
    if (words.isEmpty()) {
      return fail(ExitCode.BAD_INPUT, HelpCommand.overview());
    }
    String first = words.get(0);
    if (first.equals("--version") || first.equals("-V")) {
      console.out().print("bardiag " + Version.number() + "\n");
      return ExitCode.OK;
    }
    Command command = Commands.named(Flag.HELP.spellings().contains(first) ? "help" : first);
    Usage usage = command.usage();
    help = "bardiag " + usage.name() + " --help";
    Arguments arguments = new ArgumentParser(usage).parse(words.subList(1, words.size()));
    if (arguments.has(Flag.HELP)) {
      console.out().print(HelpCommand.of(usage));
      return ExitCode.OK;
    }
    return command.run(arguments, console);
  }

  /** Enough for a bug report: what was thrown, and our innermost line. */
  private static String describeBug(Throwable bug) {
    String where = "";
    for (StackTraceElement frame : bug.getStackTrace()) {
      if (frame.getClassName().startsWith("org.bardiag.")) {
        where = " in " + frame.getFileName() + ", line " + frame.getLineNumber();
        break;
      }
    }
    String detail = bug.getMessage() == null ? "" : ": " + bug.getMessage();
    return "internal error, which is bardiag's fault ("
        + bug.getClass().getSimpleName()
        + where
        + detail
        + ")";
  }

  private int fail(int code, String message) {
    try {
      console.err().print(message);
      return code;
    } catch (InconclusiveException unwritable) {
      // There is nowhere left to say more, and the code still tells the first failure.
      return code;
    }
  }
}
