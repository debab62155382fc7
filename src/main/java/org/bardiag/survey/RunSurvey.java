package org.bardiag.survey;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.bardiag.check.CheckSettings;
import org.bardiag.check.Checker;
import org.bardiag.device.Device;
import org.bardiag.device.DeviceInfo;
import org.bardiag.device.DeviceSelector;
import org.bardiag.report.LaunchReport;
import org.bardiag.report.Verdict;
import org.bardiag.source.InputException;
import org.bardiag.spec.LaunchSpec;

/** Checks the same launches on every device. */
public final class RunSurvey {
  private RunSurvey() {}

  /**
   * The reports, launch by launch and within a launch by device, with a note wherever the devices'
   * verdicts differ.
   *
   * @param check checks one launch, and perhaps variants of it, with one device's checker
   * @throws InputException if a launch is wrong for every device
   */
  public static List<LaunchReport> run(
      List<LaunchSpec> launches,
      CheckSettings settings,
      BiFunction<LaunchSpec, Checker, List<LaunchReport>> check) {
    List<DeviceInfo> devices = Device.list(settings.timeout(), settings.kernelOutput());
    Map<String, List<LaunchReport>> byName = new LinkedHashMap<>();
    int[] refusals = new int[launches.size()];
    for (DeviceInfo device : devices) {
      try (Checker checker = new Checker(settings.withDevice(DeviceSelector.of(device)))) {
        for (int i = 0; i < launches.size(); i++) {
          LaunchSpec launch = launches.get(i);
          List<LaunchReport> reports;
          try {
            reports = check.apply(launch, checker);
          } catch (InputException e) {
            if (++refusals[i] == devices.size()) {
              throw e;
            }
            String reason = String.valueOf(e.getMessage());
            reports = List.of(LaunchReport.inconclusive(launch.name(), "", "", null, reason));
          }
          for (LaunchReport report : reports) {
            byName
                .computeIfAbsent(report.name(), name -> new ArrayList<>())
                .add(report.on(device.name()));
          }
        }
      }
    }
    return byName.values().stream().flatMap(same -> noteDifference(same).stream()).toList();
  }

  private static List<LaunchReport> noteDifference(List<LaunchReport> same) {
    Set<Verdict> verdicts = new HashSet<>();
    StringJoiner note = new StringJoiner(", ", "the verdicts differ: ", "");
    for (LaunchReport report : same) {
      verdicts.add(report.verdict());
      note.add(report.verdict() + " on " + report.device());
    }
    return verdicts.size() == 1
        ? same
        : same.stream().map(report -> report.withNote(note.toString())).toList();
  }
}
