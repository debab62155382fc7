package org.bardiag.cli;

import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.bardiag.check.CheckResult;
import org.bardiag.check.Checker;
import org.bardiag.check.DeviceBuffer;
import org.bardiag.check.Inspection;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.types.Signature.Parameter;
import org.jspecify.annotations.Nullable;

/** Saves the buffers of a run's launches, and keeps them and the report off the run's inputs. */
final class LaunchFiles {
  static final Flag SAVE_BUFFERS =
      Flag.of("save-buffers", "DIR", "save each global buffer as DIR/<parameter>.bin");

  private final Output output;
  private final List<LaunchSpec> launches;
  private final @Nullable Path folder;
  private final Set<Path> inputs = new HashSet<>();

  LaunchFiles(Arguments arguments, Output output, List<LaunchSpec> launches) {
    this.output = output;
    this.launches = launches;
    folder = arguments.path(SAVE_BUFFERS);
    if (folder != null) {
      OutputFile.requireFolder(folder);
    }
    inputs.add(Checking.specFile(arguments));
    for (LaunchSpec launch : launches) {
      inputs.addAll(launch.files());
    }
    output.spare(inputs);
  }

  /** Before a launch runs: the checks that need its headers and its parameters' names. */
  void vet(LaunchSpec launch, Checker checker) {
    if (output.isScreen() && folder == null) {
      return;
    }
    Inspection kernel;
    try {
      kernel = checker.inspect(launch);
    } catch (InconclusiveException willBeReported) {
      return;
    }
    for (SourceFile file : kernel.files()) {
      inputs.add(file.path());
    }
    output.spare(inputs);
    if (folder != null) {
      for (Parameter parameter : kernel.signature().parameters()) {
        bufferFile(folder, launch, parameter.name()).spare(inputs);
      }
    }
  }

  void saveBuffers(LaunchSpec launch, CheckResult result) {
    if (folder != null) {
      for (DeviceBuffer buffer : result.buffers()) {
        bufferFile(folder, launch, buffer.name())
            .write(out -> buffer.copyTo(Channels.newChannel(out)));
      }
    }
  }

  private OutputFile bufferFile(Path root, LaunchSpec launch, String parameter) {
    String number = launches.size() == 1 ? "" : Integer.toString(launches.indexOf(launch) + 1);
    return new OutputFile(root.resolve(number).resolve(parameter + ".bin"));
  }
}
