package org.bardiag.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.Strings;
import org.bardiag.check.CheckSettings;
import org.bardiag.device.DeviceSelector;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Specs;
import org.jspecify.annotations.Nullable;

/** Turns the options that several commands share into settings and launches. */
final class Checking {
  private Checking() {}

  /** From {@code --device}, {@code --timeout} and {@code --hits}, where the command has them. */
  static CheckSettings settings(Arguments arguments, Progress progress) {
    return settings(arguments)
        .withProgress(progress::accept)
        .withKernelOutput(progress.foreignOutput());
  }

  /** The same, with no progress shown. */
  static CheckSettings settings(Arguments arguments) {
    CheckSettings settings = CheckSettings.DEFAULT.withGroupHits(arguments.has(Flag.HITS));
    String device = arguments.text(Flag.DEVICE);
    if (device != null) {
      settings = settings.withDevice(DeviceSelector.parse(device));
    }
    if (settings.device().isAll() && !arguments.takes(Flag.DEVICES)) {
      throw new UsageException("this command uses one device; choose it by index, name or type");
    }
    Duration timeout = arguments.seconds(Flag.TIMEOUT);
    return timeout == null ? settings : settings.withTimeout(timeout);
  }

  /** The launches of {@code KERNEL.cl --args SPEC}, or of a spec alone, with the overrides. */
  static List<LaunchSpec> launches(Arguments arguments) {
    Path source = arguments.has(Flag.ARGS) ? arguments.file() : null;
    List<LaunchSpec> launches = new ArrayList<>();
    for (LaunchSpec launch : Specs.read(specFile(arguments))) {
      launches.add(override(launch, source, arguments));
    }
    return launches;
  }

  /** The file that {@link #launches} reads. */
  static Path specFile(Arguments arguments) {
    Path operand = arguments.file();
    Path spec = arguments.path(Flag.ARGS);
    if (spec != null && isSpec(operand)) {
      throw new UsageException(
          operand + " is a spec; with " + Flag.ARGS + ", the operand is the kernel's source");
    }
    if (spec == null && Files.isDirectory(operand)) {
      throw new UsageException(operand + " is a folder; 'bardiag test' checks the specs in one");
    }
    if (spec == null && hasSuffix(operand, ".cl", ".clh", ".ocl", ".c", ".h")) {
      throw new UsageException(
          ("a launch needs sizes and arguments: add " + Flag.ARGS + " SPEC.json")
              + ("; 'bardiag init " + operand + "' writes one to start from"));
    }
    return spec == null ? operand : spec;
  }

  static boolean isSpec(Path file) {
    return Specs.isSim(file) || hasSuffix(file, ".json");
  }

  static LaunchSpec override(LaunchSpec given, @Nullable Path source, Arguments arguments) {
    BuildOptions options = given.options().plus(arguments.buildOptions());
    LaunchSpec launch = (source == null ? given : given.withSource(source)).withOptions(options);
    String kernel = arguments.text(Flag.KERNEL);
    return kernel == null ? launch : launch.withKernel(kernel);
  }

  private static boolean hasSuffix(Path file, String... suffixes) {
    return Strings.CI.endsWithAny(file.toString(), suffixes);
  }
}
