package org.bardiag.reduce;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.check.DeviceSession;
import org.bardiag.device.Build;
import org.bardiag.device.WorkerLostException;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.SourceFile;

/**
 * How a build ended, without the places and temporary names that change with the source.
 *
 * @param errors in the order of the log; none if it built
 */
record BuildSymptom(List<String> errors) {
  private static final String HANG = "the compiler hangs";
  private static final Pattern ERROR =
      Pattern.compile("(?i)\\berror\\b|undefined|cannot find|unresolved");
  private static final Pattern TALLY = Pattern.compile("\\d+ (errors?|warnings?)|too many errors");
  private static final Pattern NOISE =
      Pattern.compile(
          "[^\\s']*[:(]\\d+[:,]\\d+\\)?:?|<Spelling=[^>]*>:?|\"[^\"]*\", line \\d+:?|\\bline \\d+|\\S*/\\S+|0x\\p{XDigit}+|; did you mean.*|\\(aka '[^']*'\\)");

  static BuildSymptom of(DeviceSession device, SourceFile source, BuildOptions options) {
    try {
      Build build = device.buildOriginal(source, options);
      return new BuildSymptom(build.succeeded() ? List.of() : errorsIn(build, source));
    } catch (WorkerLostException lost) {
      String first =
          lost.problem()
              .replace(source.path().toString(), "the source")
              .lines()
              .findFirst()
              .orElse("");
      return new BuildSymptom(List.of(lost.timedOut() ? HANG : plain(first)));
    }
  }

  private static List<String> errorsIn(Build build, SourceFile source) {
    List<String> errors =
        build
            .log()
            .lines()
            .filter(line -> ERROR.matcher(line).find() && !TALLY.matcher(line).find())
            .filter(
                line ->
                    !line.toLowerCase(Locale.ROOT).contains("warning:") && !line.contains(" | "))
            // Some compilers quote the line, which may itself speak of an error.
            .filter(line -> !source.text().contains(line.strip()))
            .map(line -> plain(line.replace(source.path().toString(), "source")))
            .distinct()
            .toList();
    return errors.isEmpty() ? List.of(build.status()) : errors;
  }

  private static String plain(String line) {
    return StringUtils.normalizeSpace(NOISE.matcher(line).replaceAll(" "));
  }

  boolean builds() {
    return errors.isEmpty();
  }

  boolean hangs() {
    return errors.contains(HANG);
  }

  /** Whether this has the other's first error, and none that the other lacks. */
  boolean isLike(BuildSymptom original) {
    return errors.contains(original.errors.get(0)) && original.errors.containsAll(errors);
  }
}
