package org.bardiag.spec;

import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.bardiag.source.InputException;
import org.bardiag.types.Signature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Any damage to a launch file gives a launch or a located error. */
@Timeout(120)
class SpecMutationTest {
  private static final int ROUNDS = Integer.getInteger("bardiag.mutations", 4000);
  private static final Pattern TOKEN = Pattern.compile("'[^']*'|[-\\w.]+|\\s+|.");
  private static final List<String> ODDITIES =
      List.of(
          "0",
          "-1",
          "0.5",
          "1e400",
          "1e-2147483648",
          "1e99999999999",
          "9223372036854775807",
          "18446744073709551616",
          "4294967296",
          "NaN",
          "-INF",
          "null",
          "true",
          "[]",
          "{}",
          "[[]]",
          "''",
          "'\\u0000'",
          "'0x'",
          "'-'",
          "'$T'",
          "'\\ud800'",
          "\u0663",
          "\u001b",
          "#",
          "inf");

  @TempDir Path folder;

  @Test
  void json() {
    mutate(
        "spec.json",
        "global float3 a, global ulong b, local int c, nest d, image2d_t e, sampler_t f, global half g, global int h",
        """
        {'format': 1, 'source': 'k.cl', 'kernel': 'k', 'global': [64, 2], 'local': ['$T', 1], 'offset': [0, 1],
         'options': '-DA=1 -Ii', 'matrix': {'T': [8, 16]}, 'sweep': {'local': [[4, 1]], 'args': {'d': false}},
         'launches': [{'name': 'a', 'expect': 'clean'}], 'args': {
          'a': {'count': 9, 'range': {'start': 1, 'step': 0.5, 'period': 4}},
          'b': {'bytes': 64, 'type': 'long2', 'random': {'min': 1, 'max': '0xff', 'seed': 3}}, 'c': {'count': '$T'},
          'd': {'list': [1, 2], 'inner': {'$raw': '0000000000000000'}, 'f': 1.5},
          'e': {'width': 2, 'height': 2, 'order': 'R', 'channel': 'FLOAT', 'fill': 1}, 'f': {'filter': 'LINEAR'},
          'g': [1, 'NaN'], 'h': {'share': 'a', 'offset': 4, 'count': 2}}}""");
  }

  @Test
  void sim() throws IOException {
    Files.writeString(folder.resolve("k.cl"), "");
    mutate(
        "a.sim",
        "global float a, global uint b, local int c, int2 d, global char e, global int f, pair g",
        """
        k.cl k 64 2 1 8 1 1 # sizes
        <size=16 range=0:0.5:1.5 dump> <size=8 hex ro> ff 10 <size=64> <size=8 int> 1 2
        <size=4 range=1:1:4> <null> <size=8 uchar fill=1>""");
  }

  private void mutate(String name, String parameters, String sample) {
    Signature signature = Fixtures.signature(parameters);
    List<String> tokens = TOKEN.matcher(sample).results().map(MatchResult::group).toList();
    Random random = new Random(7);
    int accepted = 0;
    for (int round = 0; round < ROUNDS; round++) {
      String[] changed = tokens.toArray(String[]::new);
      for (int edits = random.nextInt(3); edits >= 0; edits--) {
        List<String> pool = List.of(ODDITIES, ODDITIES, tokens, List.of("")).get(random.nextInt(4));
        changed[random.nextInt(changed.length)] = pool.get(random.nextInt(pool.size()));
      }
      String text = String.join("", changed);
      try {
        for (LaunchSpec spec : Fixtures.read(folder.resolve(name), text)) {
          Binder.bind(spec, signature, Fixtures.LIMITS);
          SpecWriter.write(spec, signature, folder);
        }
        accepted++;
      } catch (InputException e) {
        assertNotNull(e.position(), e.getMessage() + "\n" + text);
      } catch (RuntimeException e) {
        throw new AssertionError(text, e);
      }
    }
    assertTrue(accepted > 0 && accepted < ROUNDS, accepted + " were accepted");
  }
}
