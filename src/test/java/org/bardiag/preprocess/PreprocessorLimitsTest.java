package org.bardiag.preprocess;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.bardiag.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class PreprocessorLimitsTest {
  @TempDir Path folder;

  /** Prints the fault of each file; run in a JVM with little memory. */
  public static void main(String[] files) {
    for (String file : files) {
      System.out.println(assertThrows(InputException.class, () -> Sources.run(Path.of(file))));
    }
  }

  @Test
  void runawayInputIsRefusedUnderAMemoryCap() throws Exception {
    StringBuilder doubling = new StringBuilder("#define A0 x\n");
    for (int i = 1; i <= 40; i++) {
      doubling.append("#define A" + i + " A" + (i - 1) + " A" + (i - 1) + "\n");
      Sources.write(folder, i + ".h", ("#include \"" + (i - 1) + ".h\"\n").repeat(2));
    }
    Sources.write(folder, "0.h", "");
    String[][] cases = {
      {"#include __FILE__\n", "nested includes"},
      {"#include \"40.h\"\n", "100000 includes"},
      {doubling + "A40", "tokens"},
      {"#define F(x) x x x x\n" + nest("F(", 30), "tokens"},
      {"#define C(x) x##x\n#define F(x) C(x)\n" + nest("F(", 40), "characters"},
      {"#define S(x) #x\n#define F(x) S(x)\n" + nest("F(", 40), "characters"},
      {"#define F(x) x\n" + nest("F(", 1000), "nested in arguments"},
      {"#if 1\n".repeat(5000), "nested conditionals"},
      {"#if " + nest("(", 100_000), "levels in a condition"},
      {"#if " + "!".repeat(100_000), "levels in a condition"},
    };
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command = new ArrayList<>(List.of(java, "-Xmx512m", "-XX:+UseSerialGC", "-cp"));
    command.addAll(List.of(System.getProperty("java.class.path"), getClass().getName()));
    for (int i = 0; i < cases.length; i++) {
      command.add(Sources.write(folder, i + ".cl", cases[i][0]).toString());
    }
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, child.waitFor(), output);
    for (int i = 0; i < cases.length; i++) {
      String fault = output.lines().toList().get(i);
      assertTrue(fault.matches(".*:\\d+:\\d+: .* limit of .*" + cases[i][1] + ".*"), fault);
    }
  }

  @Test
  void aPipeIsNeverOpened() throws Exception {
    Path pipe = folder.resolve("pipe.h");
    assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
    InputException fault =
        assertThrows(InputException.class, () -> Sources.run("#include \"" + pipe + "\""));
    assertTrue(fault.problem().contains("no regular file"), fault.problem());
  }

  @Test
  void mutatedInputGivesTokensOrALocatedFault() throws Exception {
    List<String> originals = AgainstCppTest.hardCases();
    Random random = new Random(1);
    int accepted = 0;
    for (int i = 0; i < Integer.getInteger("bardiag.mutations", 10_000); i++) {
      String text = mutate(originals.get(random.nextInt(originals.size())), random);
      try {
        Preprocessed result = Sources.run(text);
        result.text(true);
        result.tokens().forEach(Token::place);
        accepted++;
      } catch (InputException e) {
        assertNotNull(e.position(), text);
      } catch (RuntimeException e) {
        throw new AssertionError(text, e);
      }
    }
    assertTrue(accepted > 1000, "only " + accepted + " mutants were valid");
  }

  private static String mutate(String original, Random random) {
    StringBuilder text = new StringBuilder(original);
    for (int n = 1 + random.nextInt(3); n > 0 && text.length() > 1; n--) {
      int at = random.nextInt(text.length());
      int from = random.nextInt(text.length());
      switch (random.nextInt(4)) {
        case 0 -> text.delete(at, at + 1 + random.nextInt(8));
        case 1 -> text.insert(at, text.substring(from, Math.min(text.length(), from + 12)));
        case 2 -> text.insert(at, "#\\\"'(),\n/*é0".charAt(random.nextInt(12)));
        default -> text.setLength(Math.max(at, from) + 1);
      }
    }
    return text.toString();
  }

  private static String nest(String opening, int depth) {
    return opening.repeat(depth) + "a" + ")".repeat(depth);
  }
}
