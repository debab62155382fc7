package org.bardiag.tools;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.bardiag.check.CheckSettings;
import org.bardiag.device.DeviceSelector;
import org.bardiag.source.LocatedException;

/** The command line of a tool. Progress goes to standard error, and results to standard output. */
public final class Tool {
  /** A tool's work; false means that it found a failure. */
  public interface Work {
    boolean run(Tool tool) throws IOException;
  }

  private final String name;
  private final Options options = new Options();
  private CommandLine line;

  public Tool(String name) {
    this.name = name;
    option("device", "DEVICE", "an index, part of a name, cpu or gpu");
    option("jobs", "N", "how many to run at once (default: one for each core)");
    option("only", "REGEX", "only those whose names contain a match");
    option("timeout", "SECONDS", "the limit for each build or launch (default 300)");
    option("help", "", "print this");
  }

  /** Declares an option, which is a switch if {@code argument} is empty. */
  public Tool option(String option, String argument, String description) {
    Option.Builder builder = Option.builder().longOpt(option).desc(description);
    options.addOption(builder.hasArg(!argument.isEmpty()).argName(argument).get());
    return this;
  }

  /** Does the work, and exits with 0, with 1 for a failure, or with 2 if it could not be done. */
  public void main(String[] words, Work work) {
    Locale.setDefault(Locale.ROOT);
    try {
      line = new DefaultParser().parse(options, words);
      if (!line.getArgList().isEmpty()) {
        throw new ParseException("unexpected argument " + line.getArgList().get(0));
      }
      if (has("help")) {
        printUsage();
        return;
      }
      System.exit(work.run(this) ? 0 : 1);
    } catch (ParseException | IllegalArgumentException | LocatedException e) {
      System.err.println(name + ": " + e.getMessage());
    } catch (IOException | UncheckedIOException e) {
      System.err.println(name + ": " + e);
    }
    System.exit(2);
  }

  public boolean has(String option) {
    return line.hasOption(option);
  }

  public String text(String option, String otherwise) {
    return line.getOptionValue(option, otherwise);
  }

  /** The value of an option that takes a positive whole number. */
  public int number(String option, int otherwise) {
    if (!has(option)) {
      return otherwise;
    }
    if (!text(option, "").matches("[1-9]\\d{0,8}")) {
      throw new IllegalArgumentException("--" + option + " takes a positive whole number");
    }
    return Integer.parseInt(text(option, ""));
  }

  public int jobs() {
    return number("jobs", Runtime.getRuntime().availableProcessors());
  }

  public Predicate<String> only() {
    return Pattern.compile(text("only", "")).asPredicate();
  }

  public CheckSettings settings() {
    return CheckSettings.DEFAULT
        .withDevice(
            has("device") ? DeviceSelector.parse(text("device", "")) : DeviceSelector.DEFAULT)
        .withTimeout(Duration.ofSeconds(number("timeout", 300)));
  }

  private void printUsage() {
    System.out.println("usage: scripts/" + name + " [OPTION]...");
    for (Option option : options.getOptions()) {
      String spelling = "--" + option.getLongOpt() + " " + option.getArgName();
      System.out.printf("  %-26s %s%n", spelling, option.getDescription());
    }
  }
}
