package org.bardiag.preprocess;

import org.bardiag.source.SourceFile;

/** What the parts of one preprocessor run share. */
final class Unit {
  final Budget budget = new Budget();
  final MacroTable macros = new MacroTable();
  final Headers headers;
  final DeviceNames device;

  Unit(SourceFile source, BuildOptions options, DeviceMacros deviceMacros) {
    headers = new Headers(source, options.includeDirectories(), budget);
    device = new DeviceNames(deviceMacros, this);
  }
}
