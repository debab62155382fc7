package org.bardiag.device;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.bardiag.cache.Codec;
import org.bardiag.cache.Decoder;
import org.bardiag.cache.Encoder;

/** Stores names, each with its text if the compiler defines it. */
final class MacroCodec implements Codec<Map<String, Optional<String>>> {
  @Override
  public void write(Map<String, Optional<String>> macros, Encoder out) {
    out.putLong(macros.size());
    for (Map.Entry<String, Optional<String>> macro : macros.entrySet()) {
      Optional<String> text = macro.getValue();
      out.putString(macro.getKey()).putBoolean(text.isPresent());
      if (text.isPresent()) {
        out.putString(text.get());
      }
    }
  }

  @Override
  public Map<String, Optional<String>> read(Decoder in) {
    Map<String, Optional<String>> macros = new HashMap<>();
    for (int left = in.getInt(); left > 0; left--) {
      macros.put(in.getString(), in.getBoolean() ? Optional.of(in.getString()) : Optional.empty());
    }
    return macros;
  }
}
