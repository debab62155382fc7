package org.bardiag.exec;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.cache.Codec;
import org.bardiag.cache.Decoder;
import org.bardiag.cache.Encoder;
import org.bardiag.cache.OwnCode;
import org.bardiag.cache.Shelf;
import org.bardiag.check.Checker;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Lookups;
import org.bardiag.source.SourceFile;

/** Finds a source's headers, without preprocessing it if an earlier run's findings still hold. */
final class HeaderSearch {
  private HeaderSearch() {}

  static Lookups run(SourceFile main, BuildOptions options, Checker checker, Shelf shelf) {
    List<String> parts =
        List.of(
            "headers", OwnCode.FINGERPRINT, checker.compiler(), options.toString(), main.text());
    String key = String.join("\0", parts);
    Lookups found = shelf.get(key, new LookupsCodec());
    if (found == null || !found.stillHold()) {
      found = checker.preprocess(main, options).lookups();
      shelf.put(key, new LookupsCodec(), found);
    }
    return found;
  }

  private static final class LookupsCodec implements Codec<Lookups> {
    @Override
    public void write(Lookups found, Encoder out) {
      out.putList(
          found.headers(),
          header -> out.putString(header.path().toString()).putString(header.text()));
      writePaths(found.present(), out);
      writePaths(found.absent(), out);
    }

    @Override
    public Lookups read(Decoder in) {
      return new Lookups(
          in.getList(() -> new SourceFile(Path.of(in.getString()), in.getString())),
          readPaths(in),
          readPaths(in));
    }

    private static void writePaths(List<Path> paths, Encoder out) {
      out.putList(paths, path -> out.putString(path.toString()));
    }

    private static List<Path> readPaths(Decoder in) {
      return in.getList(() -> Path.of(in.getString()));
    }
  }
}
