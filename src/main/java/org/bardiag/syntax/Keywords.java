package org.bardiag.syntax;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.bardiag.syntax.grammar.OpenClParser;

/** Maps keywords and punctuators to the grammar's token types. */
final class Keywords {
  static final int NONE = 0;

  private static final Map<String, Integer> TYPES = new HashMap<>();

  static {
    for (int type = 1; type <= OpenClParser.VOCABULARY.getMaxTokenType(); type++) {
      String quoted = OpenClParser.VOCABULARY.getLiteralName(type);
      if (quoted != null) {
        TYPES.put(quoted.substring(1, quoted.length() - 1), type);
      }
    }
    add(
        OpenClParser.BASIC_TYPE,
        "void char short int long float double half bool _Bool signed __signed __signed__ unsigned"
            + " _Float16 __fp16 _Complex __int128");
    add(
        OpenClParser.MODIFIER,
        "typedef extern static auto register inline __inline __inline__ __forceinline _Noreturn"
            + " const __const __const__ volatile __volatile __volatile__ restrict __restrict"
            + " __restrict__ kernel __kernel global __global local __local constant __constant"
            + " private __private __generic read_only __read_only write_only __write_only"
            + " read_write __read_write _Nonnull _Nullable");
    add(OpenClParser.TAG, "struct union");
    add(OpenClParser.ATTRIBUTE, "__attribute__ __attribute");
    add(OpenClParser.TYPEOF, "__typeof__ __typeof");
    add(OpenClParser.ASM, "__asm__ __asm");
    add(OpenClParser.SIZEOF, "sizeof vec_step _Alignof __alignof __alignof__");
    add(OpenClParser.BINARY, "/ % << >> < > <= >= == != | && ||");
    add(OpenClParser.ASSIGN, "*= /= %= += -= <<= >>= &= ^= |=");
    add(OpenClParser.PREFIX, "! ~");
    add(OpenClParser.INCREMENT, "++ --");
    String[] digraphs = {"<%", "{", "%>", "}", "<:", "[", ":>", "]"};
    for (int i = 0; i < digraphs.length; i += 2) {
      add(typeOf(digraphs[i + 1]), digraphs[i]);
    }
  }

  private Keywords() {}

  private static void add(int type, String spellings) {
    for (String spelling : spellings.split(" ", -1)) {
      TYPES.put(spelling, type);
    }
  }

  static int typeOf(String text) {
    return TYPES.getOrDefault(text, NONE);
  }

  /** The type of a word that is a keyword only in some versions, where nothing declares it. */
  static int softTypeOf(String text) {
    return switch (text) {
      case "asm" -> OpenClParser.ASM;
      case "typeof" -> OpenClParser.TYPEOF;
      case "pipe", "generic" -> OpenClParser.MODIFIER;
      default -> NONE;
    };
  }

  /** A keyword or attribute name without its optional underscores. */
  static String plain(String keyword) {
    String plain = StringUtils.strip(keyword, "_");
    return plain.equals("kernel_exec") ? "kernel" : plain;
  }
}
