package org.bardiag.reduce;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.spec.Json;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.Limits;
import org.bardiag.types.Grid;
import org.bardiag.types.Signature;
import org.jspecify.annotations.Nullable;

/**
 * What a candidate needs besides its source.
 *
 * @param flags the compiler's options; the preprocessor's have done their work
 * @param launch null where the failure is in the build
 */
record Setup(List<String> flags, @Nullable Launch launch) {
  /** The user's launch, with the sizes and arguments that it has been reduced to. */
  record Launch(LaunchSpec original, String kernel, Grid grid, Json arguments, Limits limits) {
    Launch with(Grid changed) {
      return new Launch(original, kernel, changed, arguments, limits);
    }

    Launch with(String parameter, Json value) {
      return new Launch(original, kernel, grid, arguments.with(parameter, value), limits);
    }

    /** The spec, with the arguments of those parameters that the kernel still has. */
    LaunchSpec spec(Signature signature) {
      Map<String, Json> used = new LinkedHashMap<>(arguments.members());
      used.keySet()
          .retainAll(signature.parameters().stream().map(Signature.Parameter::name).toList());
      return original
          .withKernel(kernel)
          .withSizes(grid.global(), grid.local(), grid.offset())
          .withArguments(Json.object(used));
    }
  }

  BuildOptions options() {
    return new BuildOptions(List.of(), List.of(), List.of(), flags);
  }

  Setup with(Launch changed) {
    return new Setup(flags, changed);
  }
}
