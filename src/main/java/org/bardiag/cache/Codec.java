package org.bardiag.cache;

/** Turns values of one type into bytes and back. */
public interface Codec<T> {
  Codec<Boolean> BOOLEAN =
      new Codec<>() {
        @Override
        public void write(Boolean value, Encoder out) {
          out.putBoolean(value);
        }

        @Override
        public Boolean read(Decoder in) {
          return in.getBoolean();
        }
      };

  void write(T value, Encoder out);

  T read(Decoder in);
}
