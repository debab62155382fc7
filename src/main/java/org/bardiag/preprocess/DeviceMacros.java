package org.bardiag.preprocess;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The macros that a device's compiler defines. One call may cost a build on the device. */
@FunctionalInterface
public interface DeviceMacros {
  /**
   * The replacement text of each name, or empty if the device does not define it. A name may also
   * be a whole query such as {@code __has_builtin(__builtin_expect)}, whose text is 0 or 1.
   */
  Map<String, Optional<String>> lookUp(Set<String> names);
}
