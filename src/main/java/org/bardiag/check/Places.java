package org.bardiag.check;

import org.bardiag.cache.Decoder;
import org.bardiag.cache.Encoder;
import org.bardiag.source.Place;
import org.bardiag.source.Position;

/** Stores places and positions. */
final class Places {
  private Places() {}

  static Encoder write(Place place, Encoder out) {
    write(place.position(), out).putLong(place.length());
    return out.putList(place.macros(), step -> write(step.position(), out.putString(step.macro())));
  }

  static Encoder write(Position at, Encoder out) {
    return out.putString(at.file())
        .putLong(at.line())
        .putLong(at.column())
        .putString(at.lineText());
  }

  static Place readPlace(Decoder in) {
    return new Place(
        readPosition(in),
        in.getInt(),
        in.getList(() -> new Place.Expansion(in.getString(), readPosition(in))));
  }

  static Position readPosition(Decoder in) {
    return new Position(in.getString(), in.getInt(), in.getInt(), in.getString());
  }
}
