package org.bardiag.reduce;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.DeviceSession;
import org.bardiag.device.Device;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.DeviceSelector;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Preprocessor;
import org.bardiag.preprocess.Token;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** The same build error on one device, while another, if there is one, accepts the source. */
final class BuildFailure implements Failure {
  private final CheckSettings settings;
  private final DeviceInfo failing;
  private final @Nullable DeviceInfo accepting;
  private final BuildSymptom symptom;
  private final Draft first;

  private BuildFailure(
      CheckSettings settings,
      DeviceInfo failing,
      @Nullable DeviceInfo accepting,
      BuildSymptom symptom,
      Draft first) {
    this.settings = settings;
    this.failing = failing;
    this.accepting = accepting;
    this.symptom = symptom;
    this.first = first;
  }

  /** The failure on the chosen device, or with {@code anywhere} on any; null if it builds. */
  static @Nullable BuildFailure find(
      SourceFile source, BuildOptions options, CheckSettings settings, boolean anywhere) {
    List<DeviceInfo> devices = Device.list(settings.timeout(), settings.kernelOutput());
    List<DeviceInfo> suspects = new ArrayList<>(settings.device().select(devices));
    if (anywhere) {
      devices.stream().filter(device -> !suspects.contains(device)).forEach(suspects::add);
    }
    for (DeviceInfo device : suspects) {
      try (DeviceSession session = new DeviceSession(on(device, settings))) {
        if (!BuildSymptom.of(session, source, options).builds()) {
          List<Token> tokens =
              Preprocessor.run(source, options, session.macros(options.compilerFlags())).tokens();
          Draft draft =
              new Draft(new Code(tokens), new Setup(options.compilerFlags(), null), Marks.NONE);
          BuildSymptom symptom = symptomOf(draft, session);
          if (symptom.builds()) {
            throw new InconclusiveException(
                source.path()
                    + " builds on "
                    + device.name()
                    + " once bardiag has preprocessed it, so the fault is in the"
                    + " driver's preprocessor and cannot be reduced; 'bardiag build' offers the expanded source");
          }
          DeviceInfo accepting =
              devices.stream()
                  .filter(other -> !other.equals(device) && accepts(other, draft, settings))
                  .findFirst()
                  .orElse(null);
          return new BuildFailure(settings, device, accepting, symptom, draft);
        }
      }
    }
    return null;
  }

  private static CheckSettings on(DeviceInfo device, CheckSettings settings) {
    return settings.withDevice(DeviceSelector.of(device));
  }

  private static BuildSymptom symptomOf(Draft draft, DeviceSession session) {
    return BuildSymptom.of(session, draft.source(), draft.setup().options());
  }

  private static boolean accepts(DeviceInfo device, Draft draft, CheckSettings settings) {
    try (DeviceSession session = new DeviceSession(on(device, settings))) {
      return symptomOf(draft, session).builds();
    } catch (InconclusiveException unusableDevice) {
      return false;
    }
  }

  @Override
  public Draft first() {
    return first;
  }

  @Override
  public String description() {
    return "the build failure on "
        + name(failing)
        + " ("
        + symptom.errors().get(0)
        + ")"
        + (accepting == null ? "" : ", while " + name(accepting) + " accepts the source");
  }

  private static String name(DeviceInfo device) {
    return "device " + device.index() + ", " + device.name();
  }

  @Override
  public Judge newJudge(Duration timeout) {
    // A shorter limit would take a slow build for the same hang.
    CheckSettings quiet = Reducer.quiet(settings, symptom.hangs() ? settings.timeout() : timeout);
    DeviceSession suspect = new DeviceSession(on(failing, quiet));
    DeviceSession witness = accepting == null ? null : new DeviceSession(on(accepting, quiet));
    return new Judge() {
      @Override
      public boolean failsAlike(Draft draft) {
        return symptomOf(draft, suspect).isLike(symptom)
            && (witness == null || symptomOf(draft, witness).builds());
      }

      @Override
      public void close() {
        suspect.close();
        if (witness != null) {
          witness.close();
        }
      }
    };
  }
}
