package org.bardiag.check;

import java.util.List;
import java.util.function.DoubleSupplier;
import org.bardiag.analysis.Program;
import org.bardiag.device.Build;
import org.bardiag.device.Device;
import org.bardiag.device.DeviceInfo;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Preprocessor;
import org.bardiag.rewrite.Instrumenter;
import org.bardiag.rewrite.RewriteOptions;
import org.bardiag.source.InputException;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.Binder;
import org.bardiag.spec.BoundLaunch;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.types.Signature;

/** For the tools: the pipeline's stages one at a time, and kernels as they are without it. */
public final class Workbench implements AutoCloseable {
  private final DeviceSession session;

  public Workbench(CheckSettings settings) {
    session = new DeviceSession(settings);
  }

  public DeviceInfo info() {
    return session.info();
  }

  /** The device and its driver, for the head of a table. */
  public String describeDevice() {
    return info().name() + " (" + info().platform() + " " + info().driverVersion() + ")";
  }

  public Program parse(SourceFile source, BuildOptions options) {
    return Program.parse(
        Preprocessor.run(source, options, session.macros(options.compilerFlags())).tokens());
  }

  public static String instrumentAll(Program program) {
    return Instrumenter.instrument(program, program.kernelNames(), RewriteOptions.DEFAULT).source();
  }

  /** Builds text that needs no headers or macros. */
  public Build build(String text, List<String> flags, String what) {
    return session.buildGenerated(text, flags, what);
  }

  public Build buildOriginal(SourceFile source, BuildOptions options) {
    return session.buildOriginal(source, options);
  }

  /**
   * Builds the uninstrumented kernel. The result launches it afresh, and gives its milliseconds.
   */
  public DoubleSupplier original(LaunchSpec spec) {
    SourceFile source = spec.readSource();
    Build build = session.buildOriginalToKeep(source, spec.options());
    if (!build.succeeded()) {
      throw new InputException(spec.source() + " does not build:\n" + build.log());
    }
    Program program = parse(source, spec.options());
    Signature signature = program.signature(spec.kernelAmong(program.kernelNames()));
    BoundLaunch launch =
        Binder.bind(spec, signature, Fit.limits(info(), spec.options().compilerFlags()));
    Upload upload = new Upload(spec.name(), signature, launch.arguments());
    Device device = session.device();
    return () -> {
      device.prepare(build, signature.kernel());
      upload.send(device, List.of());
      return device.run(launch.grid(), signature.kernel()) / 1e6;
    };
  }

  @Override
  public void close() {
    session.close();
  }
}
