package org.bardiag.cli;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.Option;
import org.apache.commons.lang3.math.NumberUtils;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.render.Format;
import org.bardiag.source.Spelling;
import org.jspecify.annotations.Nullable;

/** A command's parsed options and operands, as checked and typed values. */
final class Arguments {
  private static final int MAX_JOBS = 256;
  private static final long MAX_SECONDS = 1_000_000_000;

  private final Usage usage;
  private final CommandLine line;

  Arguments(Usage usage, CommandLine line) {
    this.usage = usage;
    this.line = line;
  }

  boolean has(Flag flag) {
    return !texts(flag).isEmpty();
  }

  /** Whether the command has exactly this option. */
  boolean takes(Flag flag) {
    return usage.flags().contains(flag);
  }

  @Nullable String text(Flag flag) {
    List<String> texts = texts(flag);
    String text = texts.isEmpty() ? null : texts.get(0);
    if (text != null && text.isEmpty()) {
      throw new UsageException(flag + " needs a value");
    }
    return text;
  }

  /** A value, or an empty text, for each time that an option is given. */
  List<String> texts(Flag flag) {
    // CommandLine's own look-ups use streams, which take 3 ms to load.
    List<String> texts = new ArrayList<>();
    for (Option option : line.getOptions()) {
      if (flag.name().equals(option.getLongOpt())) {
        texts.add(option.getValue(""));
      }
    }
    return texts;
  }

  @Nullable Path path(Flag flag) {
    String text = text(flag);
    return text == null ? null : toPath(text);
  }

  /** A positive number of seconds, which may have a fraction. */
  @Nullable Duration seconds(Flag flag) {
    String text = text(flag);
    if (text == null) {
      return null;
    }
    String problem = flag + " needs a positive number of seconds, not '" + text + "'";
    double seconds;
    try {
      seconds = new BigDecimal(text.strip()).doubleValue();
    } catch (NumberFormatException e) {
      throw new UsageException(problem);
    }
    if (seconds <= 0) {
      throw new UsageException(problem);
    }
    return Duration.ofMillis((long) Math.ceil(Math.min(seconds, MAX_SECONDS) * 1000));
  }

  /** One of the formats that this command's {@code --format} lists. */
  int jobs(int byDefault) {
    String text = text(Flag.JOBS);
    int jobs = text == null ? byDefault : NumberUtils.toInt(text.strip());
    if (jobs < 1 || jobs > MAX_JOBS) {
      throw new UsageException(
          Flag.JOBS + " needs a number from 1 to " + MAX_JOBS + ", not '" + text + "'");
    }
    return jobs;
  }

  Format format() {
    String name = text(Flag.FORMAT);
    if (name == null) {
      return Format.TEXT;
    }
    String choices = "";
    for (Flag flag : usage.flags()) {
      choices = flag.name().equals(Flag.FORMAT.name()) ? flag.value() : choices;
    }
    for (Format format : Format.values()) {
      if (format.toString().equalsIgnoreCase(name) && choices.contains(format.toString())) {
        return format;
      }
    }
    throw notOneOf(Flag.FORMAT.toString(), choices, name);
  }

  /** The complaint about a word that is none of {@code choices}, which read like {@code a|b}. */
  static UsageException notOneOf(String taker, String choices, String word) {
    String hint = Spelling.hint(word, List.of(choices.split("\\|", -1)));
    return new UsageException(taker + " takes " + choices + ", not '" + word + "'" + hint);
  }

  /** What {@link Flag#BUILD} gave, in order, with paths that start at the working directory. */
  BuildOptions buildOptions() {
    Path here = Path.of("");
    BuildOptions all = BuildOptions.NONE;
    for (Option option : line.getOptions()) {
      for (Flag flag : Flag.BUILD) {
        if (flag.name().equals(option.getLongOpt())) {
          String value = option.getValue();
          all =
              all.plus(
                  flag.letter().isEmpty()
                      ? BuildOptions.parse(value, here)
                      : BuildOptions.of(List.of("-" + flag.letter(), value), here));
        }
      }
    }
    return all;
  }

  /** The operands, of which there must be from {@code least} to {@code most}. */
  List<String> operands(int least, int most) {
    List<String> operands = line.getArgList();
    if (operands.size() < least) {
      throw new UsageException(usage.name() + " needs " + usage.operands());
    }
    if (operands.size() > most) {
      String takes = most == 0 ? "no operands" : usage.operands();
      throw new UsageException(
          "unexpected '" + operands.get(most) + "': " + usage.name() + " takes " + takes);
    }
    return operands;
  }

  /** The only operand. */
  Path file() {
    return toPath(operands(1, 1).get(0));
  }

  /** One or more operands. */
  List<Path> files() {
    List<Path> files = new ArrayList<>();
    for (String operand : operands(1, Integer.MAX_VALUE)) {
      files.add(toPath(operand));
    }
    return files;
  }

  private static Path toPath(String text) {
    if (text.isEmpty()) {
      throw new UsageException("a file name is empty");
    }
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new UsageException("'" + text + "' is not a usable file name: " + e.getReason());
    }
  }
}
