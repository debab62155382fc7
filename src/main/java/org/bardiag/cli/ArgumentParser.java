package org.bardiag.cli;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.bardiag.source.Spelling;

/** Reads a command's words with Commons CLI, and words its complaints. */
final class ArgumentParser {
  private final Usage usage;

  ArgumentParser(Usage usage) {
    this.usage = usage;
  }

  Arguments parse(List<String> words) {
    Options options = new Options();
    for (Flag flag : usage.flags()) {
      String letter = flag.letter().isEmpty() ? null : flag.letter();
      options.addOption(new Option(letter, flag.name(), flag.takesValue(), flag.description()));
    }
    DefaultParser parser =
        DefaultParser.builder()
            .setAllowPartialMatching(false)
            .setStripLeadingAndTrailingQuotes(false)
            .get();
    try {
      Arguments arguments =
          new Arguments(usage, parser.parse(options, spellOutAttachedValues(words)));
      refuseRepeats(arguments);
      return arguments;
    } catch (UnrecognizedOptionException e) {
      throw unknown(e.getOption());
    } catch (MissingArgumentException e) {
      throw new UsageException("--" + e.getOption().getLongOpt() + " needs a value");
    } catch (ParseException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  /** Commons CLI misreads {@code -DN=4}, as compilers take it; {@code --define=N=4} is clear. */
  private String[] spellOutAttachedValues(List<String> words) {
    String[] spelt = words.toArray(new String[0]);
    for (int i = 0; i < spelt.length && !spelt[i].equals("--"); i++) {
      String word = spelt[i];
      for (Flag flag : usage.flags()) {
        if (flag.takesValue() && flag.spellings().contains(word)) {
          i++;
        } else if (hasAttachedValue(word, flag)) {
          spelt[i] = flag + "=" + word.substring(2);
        }
      }
    }
    return spelt;
  }

  private boolean hasAttachedValue(String word, Flag flag) {
    if (!flag.takesValue() || flag.letter().isEmpty() || !word.startsWith("-" + flag.letter())) {
      return false;
    }
    // Taken at its word, "-output" would write a file named "utput".
    for (Flag other : usage.flags()) {
      if (word.startsWith("-" + other.name())) {
        throw unknown(word);
      }
    }
    return true;
  }

  private void refuseRepeats(Arguments arguments) {
    for (Flag flag : usage.flags()) {
      if (!flag.repeats() && arguments.texts(flag).size() > 1) {
        throw new UsageException(flag + " is given more than once");
      }
    }
  }

  private UsageException unknown(String word) {
    String name = word.split("=", 2)[0];
    List<String> known = new ArrayList<>();
    for (Flag flag : usage.flags()) {
      known.add(flag.toString());
    }
    if (known.contains(name)) {
      return new UsageException(name + " takes no value");
    }
    String problem = usage.name() + " has no option " + name;
    if (name.startsWith("-cl-") && known.contains(Flag.OPTIONS.toString())) {
      return new UsageException(problem + "; write " + Flag.OPTIONS + "=" + word);
    }
    return new UsageException(problem + Spelling.hint(name, known));
  }
}
