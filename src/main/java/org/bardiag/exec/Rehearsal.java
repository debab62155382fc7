package org.bardiag.exec;

import java.nio.file.Path;
import java.util.List;
import org.bardiag.cache.Codec;
import org.bardiag.cache.Decoder;
import org.bardiag.cache.Encoder;
import org.bardiag.cache.OwnCode;
import org.bardiag.cache.Shelf;
import org.bardiag.check.Generated;
import org.bardiag.source.LocatedException;

/**
 * Builds the programs that the same command needed last time, while the host starts. Checks find a
 * program by its whole text, so a wrong guess only costs time.
 */
final class Rehearsal implements Runnable {
  /** A program to build, on the device of that name. */
  record Item(String device, Generated program) {}

  private final ExecSettings settings;
  private final Shelf shelf;
  private final Checkers checkers;
  private volatile List<Item> expected = List.of();

  Rehearsal(ExecSettings settings, Shelf shelf, Checkers checkers) {
    this.settings = settings;
    this.shelf = shelf;
    this.checkers = checkers;
  }

  @Override
  public void run() {
    List<Item> stored = shelf.get(key(), new ItemsCodec());
    expected = stored == null ? List.of() : stored;
    try {
      for (Item item : expected) {
        checkers.of(item.device()).expect(item.program());
      }
    } catch (LocatedException e) {
      // A check that meets the same failure reports it.
    }
  }

  /** Notes what this run has needed, for the next. */
  void remember() {
    List<Item> needed = checkers.firstPrograms();
    if (!areSame(needed, expected)) {
      shelf.put(key(), new ItemsCodec(), needed);
    }
  }

  /** A command line may hold secrets, so only its hash is stored. */
  private String key() {
    Path directory = Path.of("").toAbsolutePath();
    int command = List.of(directory, settings.command(), settings.kernels()).hashCode();
    return String.join("\0", "rehearsal", OwnCode.FINGERPRINT, Integer.toString(command));
  }

  private static boolean areSame(List<Item> left, List<Item> right) {
    boolean same = left.size() == right.size();
    for (int i = 0; same && i < left.size(); i++) {
      same =
          left.get(i).device().equals(right.get(i).device())
              && left.get(i).program().key().equals(right.get(i).program().key());
    }
    return same;
  }

  private static final class ItemsCodec implements Codec<List<Item>> {
    @Override
    public void write(List<Item> items, Encoder out) {
      out.putList(
          items,
          item ->
              out.putString(item.device())
                  .putString(item.program().text())
                  .putList(item.program().flags(), out::putString));
    }

    @Override
    public List<Item> read(Decoder in) {
      return in.getList(
          () -> new Item(in.getString(), new Generated(in.getString(), in.getList(in::getString))));
    }
  }
}
