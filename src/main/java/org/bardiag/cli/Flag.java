package org.bardiag.cli;

import java.util.List;

/**
 * An option. Those that several commands share are declared here, the others in their command.
 *
 * @param name the long form, without its dashes
 * @param letter the short form; empty if it has none
 * @param value what it takes, or empty for a switch. Shell completion offers files for a value that
 *     starts with {@code FILE}, folders for {@code DIR}, and the lower-case words of {@code a|b|C}.
 * @param repeats whether it may be given more than once
 */
record Flag(String name, String letter, String value, boolean repeats, String description) {
  static final Flag HELP = new Flag("help", "h", "", true, "show this help");

  static final Flag DEFINE = new Flag("define", "D", "NAME[=VALUE]", true, "define a macro");
  static final Flag UNDEFINE = new Flag("undefine", "U", "NAME", true, "undefine a macro");
  static final Flag INCLUDE = new Flag("include-dir", "I", "DIR", true, "search DIR for headers");
  static final Flag OPTIONS =
      new Flag("options", "", "STRING", true, "further build options, like -cl-std=CL2.0");

  /** The options that {@link Arguments#buildOptions} reads. */
  static final List<Flag> BUILD = List.of(DEFINE, UNDEFINE, INCLUDE, OPTIONS);

  static final Flag ARGS = of("args", "FILE", "the spec with the launch's sizes and arguments");
  static final Flag KERNEL = of("kernel", "NAME", "the kernel, where the source has several");
  static final Flag DEVICE =
      of("device", "INDEX|NAME|cpu|gpu", "the device, as 'bardiag devices' lists it");
  static final Flag DEVICES =
      of("device", "INDEX|NAME|cpu|gpu|all", "the device, as 'bardiag devices' lists it, or all");
  static final Flag TIMEOUT = of("timeout", "SECONDS", "the time limit for a build or a launch");
  static final Flag HITS = of("hits", "", "report each work-group's count at each barrier");
  static final Flag SWEEP = of("sweep", "", "also try other local sizes and ragged problem sizes");
  static final Flag JOBS = new Flag("jobs", "j", "N", false, "use N worker processes at once");
  static final Flag FORMAT =
      of("format", "text|json|sarif|junit", "the report's format (default: text)");
  static final Flag OUTPUT =
      new Flag("output", "o", "FILE", false, "write to FILE instead of the screen");

  /** An option with a long form only, which may be given once. */
  static Flag of(String name, String value, String description) {
    return new Flag(name, "", value, value.isEmpty(), description);
  }

  boolean takesValue() {
    return !value.isEmpty();
  }

  /** The long form, then the short one if there is one. */
  List<String> spellings() {
    return letter.isEmpty() ? List.of(toString()) : List.of(toString(), "-" + letter);
  }

  @Override
  public String toString() {
    return "--" + name;
  }
}
