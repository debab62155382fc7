package org.bardiag.rewrite;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bardiag.source.LocatedException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Whatever is done to a kernel's text, it is instrumented or refused with a place. */
class SourceMutationTest {
  private static final int MUTANTS = Integer.getInteger("mutants", 4000);

  @Test
  @Timeout(600)
  void givesAResultOrALocatedError() throws IOException {
    List<List<String>> samples = samples();
    int accepted = 0;
    for (int seed = 0; seed < MUTANTS; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      String text = mutant(pick(samples, random), pick(samples, random), random);
      try {
        InstrumenterTest.instrument(text);
        accepted++;
      } catch (LocatedException refused) {
        assertNotNull(refused.position(), refused.getMessage() + " in\n" + text);
      } catch (RuntimeException | StackOverflowError crash) {
        throw new AssertionError("seed " + seed + ":\n" + text, crash);
      }
    }
    assertTrue(accepted > MUTANTS / 10 && accepted < MUTANTS * 9 / 10, accepted + " accepted");
  }

  private static List<List<String>> samples() throws IOException {
    List<List<String>> samples = new ArrayList<>();
    for (String folder : List.of("testkernels", "src/test/resources")) {
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        for (Path file : files.filter(f -> f.toString().endsWith(".cl")).sorted().toList()) {
          samples.add(List.of(Files.readString(file).split("(?<=\\W)|(?=\\W)")));
        }
      }
    }
    return samples;
  }

  private static String mutant(List<String> sample, List<String> donor, Random random) {
    List<String> words = new ArrayList<>(sample);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(words.size());
      switch (random.nextInt(5)) {
        case 0 -> words.set(at, "");
        case 1 -> words.set(at, pick(donor, random));
        case 2 -> words.set(at, pick(sample, random));
        case 3 -> words.add(at, pick(sample, random));
        default -> {
          String line = pick(String.join("", donor).lines().toList(), random);
          words.add(words.subList(0, at).lastIndexOf("\n") + 1, line + "\n");
        }
      }
    }
    return String.join("", words);
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
