package org.bardiag.preprocess;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded programs in which a few macros call, paste, stringify and test each other. */
final class MacroPrograms {
  private static final String[] PARAMETERS = {"", "", "(x)", "(x,y)", "(x,...)", "(...)", "()"};
  private static final String[] OPERATORS =
      "+ - * & | ^ < > <= >= == != && || /2+ %5- <<2| >>1^".split(" ");

  private final Random random;
  private final String[] parameters = new String[6];

  MacroPrograms(long seed) {
    random = new Random(seed);
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = pick(PARAMETERS);
    }
  }

  String program() {
    StringBuilder text = new StringBuilder("#define N 3\n#define TWICE(x) (2 * (x))\n");
    for (int i = 0; i < parameters.length; i++) {
      text.append("#define M" + i + parameters[i] + " " + sequence(parameters[i], 1) + "\n");
    }
    for (int i = 0; i < 5; i++) {
      text.append("#if " + expression(3) + "\n" + sequence("", 2) + " ;\n");
      text.append("#elif " + expression(2) + "\n" + sequence("", 2) + " ;\n");
      text.append("#else\n" + sequence("", 3) + " ;\n#endif\n");
    }
    return text.toString();
  }

  private String sequence(String scope, int depth) {
    List<String> items = new ArrayList<>();
    for (int n = random.nextInt(4); n > 0; n--) {
      items.add(item(scope, depth));
    }
    return String.join(" ", items);
  }

  private String item(String scope, int depth) {
    boolean variadic = scope.contains("...");
    return switch (random.nextInt(10)) {
      case 0, 1, 2, 3 -> depth > 0 ? call(scope, depth) : word(scope);
      case 4 -> scope.contains("x") ? pick("#x", "x ## x", "M ## x") : "M" + random.nextInt(6);
      case 5 -> scope.contains("y") ? "x ## y" : pick("+", "\"s\\n\"", "'\"'", "1.5e+3", "(a)");
      case 6 -> variadic ? pick("#__VA_ARGS__", "(a , ## __VA_ARGS__)") : word(scope);
      case 7 -> variadic ? "__VA_OPT__(" + word(scope) + " b)" : word(scope);
      default -> word(scope);
    };
  }

  private String call(String scope, int depth) {
    int macro = random.nextInt(parameters.length);
    String declared = parameters[macro];
    int count = declared.contains("y") ? 2 : declared.contains("x") ? 1 : 0;
    count += declared.contains("...") ? random.nextInt(3) : 0;
    List<String> arguments = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      arguments.add(random.nextBoolean() ? word(scope) : sequence(scope, depth - 1));
    }
    return "M" + macro + (declared.isEmpty() ? "" : "(" + String.join(",", arguments) + ")");
  }

  private String word(String scope) {
    String name = pick("x", "y", "a", "1", "M" + random.nextInt(parameters.length));
    return scope.contains("...") && random.nextInt(3) == 0 ? "__VA_ARGS__" : name;
  }

  private String expression(int depth) {
    if (depth == 0) {
      return pick("0", "1", "7u", "010", "0x1fL", "'a'", "N", "unknown", "defined N", "defined(Z)");
    }
    String left = expression(depth - 1);
    return switch (random.nextInt(6)) {
      case 0 -> pick("!", "- ", "~") + left;
      case 1 -> pick("TWICE(N) + (", "(") + left + ")";
      case 2 -> left + " ? " + expression(depth - 1) + " : " + expression(depth - 1);
      default -> left + " " + pick(OPERATORS) + " " + expression(depth - 1);
    };
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
