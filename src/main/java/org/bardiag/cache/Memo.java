package org.bardiag.cache;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers to questions about one subject, each worked out once. Failures are not kept. */
public final class Memo {
  /** Works out every answer anew. */
  public static final Memo NONE = new Memo(null, "");

  private final @Nullable Shelf shelf;
  private final String key;
  private final Map<String, Object> decoded = new ConcurrentHashMap<>();
  private @Nullable Map<String, byte[]> answers;

  private Memo(@Nullable Shelf shelf, String key) {
    this.shelf = shelf;
    this.key = key;
  }

  /**
   * The answers that this build of bardiag has given. They must depend on nothing but the subject.
   */
  public static Memo about(String subject, Shelf shelf) {
    return new Memo(shelf, OwnCode.FINGERPRINT + "\0" + subject);
  }

  public <T> T recall(String question, Codec<T> codec, Supplier<T> work) {
    if (shelf == null) {
      return work.get();
    }
    @SuppressWarnings("unchecked") // A question is always asked with the same codec.
    T answer = (T) decoded.get(question);
    if (answer == null) {
      answer = loadOrWork(shelf, question, codec, work);
      decoded.put(question, answer);
    }
    return answer;
  }

  private <T> T loadOrWork(Shelf store, String question, Codec<T> codec, Supplier<T> work) {
    byte[] known = find(store, question);
    if (known != null) {
      return codec.read(new Decoder(known));
    }
    T answer = work.get();
    Encoder out = new Encoder();
    codec.write(answer, out);
    add(store, question, out.toBytes());
    return answer;
  }

  private synchronized byte @Nullable [] find(Shelf from, String question) {
    return answers(from).get(question);
  }

  private synchronized void add(Shelf to, String question, byte[] answer) {
    answers(to).put(question, answer);
    to.put(key, new Answers(), answers(to));
  }

  private Map<String, byte[]> answers(Shelf from) {
    if (answers == null) {
      Map<String, byte[]> stored = from.get(key, new Answers());
      answers = stored == null ? new HashMap<>() : stored;
    }
    return answers;
  }

  private static final class Answers implements Codec<Map<String, byte[]>> {
    @Override
    public void write(Map<String, byte[]> value, Encoder out) {
      out.putList(
          value.entrySet(), entry -> out.putString(entry.getKey()).putBytes(entry.getValue()));
    }

    @Override
    public Map<String, byte[]> read(Decoder in) {
      Map<String, byte[]> value = new HashMap<>();
      for (int left = in.getInt(); left > 0; left--) {
        value.put(in.getString(), in.getBytes());
      }
      return value;
    }
  }
}
