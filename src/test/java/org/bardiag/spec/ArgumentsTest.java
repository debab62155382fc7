package org.bardiag.spec;

import static org.bardiag.spec.Fixtures.argument;
import static org.bardiag.spec.Fixtures.bytes;
import static org.bardiag.spec.Fixtures.hex;
import static org.bardiag.spec.Fixtures.signature;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.source.InconclusiveException;
import org.bardiag.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      char            | -128                                        | 80
      uchar           | 255                                         | ff
      short           | '0xfffe'                                    | feff
      int             | 1e3                                         | e8030000
      uint            | 4294967295                                  | ffffffff
      long            | 9007199254740993                            | 0100000000002000
      long            | '-9223372036854775808'                      | 0000000000000080
      ulong           | 18446744073709551615                        | ffffffffffffffff
      half            | 1.0                                         | 003c
      half            | 65504                                       | ff7b
      half            | 6e-8                                        | 0100
      half            | 2049                                        | 0068
      half            | 2047.9                                      | 0068
      half            | '-inf'                                      | 00fc
      float           | -0.0                                        | 00000080
      float           | 1.00000017881393432617187499                | 0100803f
      float           | NaN                                         | 0000c07f
      double          | 'Infinity'                                  | 000000000000f07f
      short3          | [1, 2, 3]                                   | 0100 0200 0300 0000
      int             | {'$raw': '01 02 03 04'}                     | 01020304
      pair            | {'value': 2, 'tag': 1}                      | 01000000 02000000
      nest            | {'list': [1, 2], 'inner': [3, 4], 'f': 1}   | 0100020000000000 0300000004000000 0000803f
      unknown         | {'$raw': '0102'}                            | 0102
      global int      | {'count': 2}                                | 00000000 00000000
      global float    | [ 1 ,-Infinity]                             | 0000803f 000080ff
      global uchar3   | [1, 2, 3, 4, 5, 6]                          | 01020300 04050600
      global uchar3   | [[1, 2, 3], [4, 5, 6]]                      | 01020300 04050600
      global uchar3   | {'count': 2, 'range': {'start': 250}}       | fafbfc00 fdfeff00
      global uchar2   | {'count': 2, 'fill': 7}                     | 0707 0707
      global uchar2   | {'count': 2, 'fill': [1, 2]}                | 0102 0102
      global ushort   | {'count': 3, 'range': {'start': 258, 'step': -1}} | 0201 0101 0001
      global char     | {'count': 5, 'range': {'period': 2}}        | 0001000100
      global half     | {'count': 2, 'range': {'start': 0.5, 'step': 0.5}} | 0038 003c
      global ulong    | {'count': 2, 'range': {'start': 18446744073709551614}} | feffffffffffffff ffffffffffffffff
      constant pair   | [{'tag': 1}, [2, 3]]                        | 0100000000000000 0200000003000000
      global pair     | {'count': 1, 'fill': 9}                     | 09000000 09000000
      global void     | {'bytes': 3, 'fill': 1}                     | 010101
      global void     | {'type': 'short', 'values': [1, 2]}         | 0100 0200
      global unknown  | {'$raw': 'abcdef'}                          | abcdef
      image1d_t       | {'width': 2, 'order': 'CL_RG', 'channel': 'unorm_int8', 'range': {}} | 00010203
      """)
  void laysOutValues(String type, String value, String expected) {
    assertEquals(expected.replace(" ", ""), hex(argument(type, value)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      int           | 1.5                                  | "args.x": expected a whole number (int), but found the number 1.5
      int           | '12'                                 | without quotes
      int           | {'count': 4}                         | but found an object
      uint          | -1                                   | use 0 to 4294967295 for uint
      char          | 128                                  | use -128 to 127 for char
      long          | 1e999999999                          | out of range
      float         | 1e39                                 | out of range
      half          | 65520                                | use -65504 to 65504
      int2          | 3                                    | an array of 2 numbers
      int2          | [1, 2, 3]                            | has 2 components, not 3
      int           | {'$raw': '01'}                       | give 4
      pair          | {'valeu': 1}                         | did you mean "value"?
      nest          | {'i': 1, 'f': 2}                     | shares a union
      nest          | {'list': [1, 2, 3, 4]}               | give at most 3
      unknown       | {'a': 1}                             | $raw
      global int    | 5                                    | a buffer such as
      global int    | []                                   | cannot be empty
      global int    | [1, 2.5]                             | "args.x[1]"
      global int4   | [1, 2]                               | a multiple of 4
      global int    | {'cuont': 4}                         | did you mean "count"?
      global int    | {'fill': 4}                          | the size is missing
      global int    | {'count': 0}                         | use at least 1
      global int    | {'count': 1, 'bytes': 4}             | cannot be combined
      global int    | {'count': 1, 'fill': 1, 'range': {}} | cannot be combined
      global int    | {'count': 3, 'values': [1]}          | make them agree
      global int    | {'count': 4611686018427387904}       | overflow
      global int    | {'count': 1e12}                      | largest buffer
      global int    | {'file': 'absent.bin'}               | no such file
      global int    | {'share': 'x'}                       | no argument that has a buffer
      global uchar  | {'count': 257, 'range': {}}          | runs to 256
      global int    | {'count': 1, 'random': {'min': 2, 'max': 1}} | is above
      global void   | {'count': 4}                         | give "bytes"
      global pair   | {'count': 4, 'range': {}}            | add a "type"
      constant int  | {'count': 16385}                     | largest __constant buffer
      local int     | {'count': 8193}                      | 32768 bytes of local memory
      local int     | {'count': 1, 'fill': 0}              | no first contents
      local int     | 64                                   | {"count": 64}
      image2d_t     | {'width': 4}                         | "height" is missing
      image1d_t     | {'width': 4, 'order': 'RBGA'}        | did you mean "RGBA"?
      sampler_t     | {'filter': 'cubic'}                  | NEAREST, LINEAR
      """)
  void refusesValues(String type, String value, String message) {
    String actual = assertThrows(InputException.class, () -> argument(type, value)).getMessage();
    assertTrue(actual.startsWith("spec.json:1:") && actual.contains(message), actual);
  }

  @Test
  void bindsTheKindsThatHaveNoContents() {
    String spec =
        """
        {'global': 1, 'args': [{'share': 'b', 'offset': 32, 'count': 8}, {'count': 64}, {'share': 'b'},
          null, {'count': 3}, {'normalized': true, 'addressing': 'CLK_ADDRESS_REPEAT', 'filter': 4417}]}""";
    List<Argument> bound =
        Fixtures.bind(
                spec,
                signature(
                    "global int a, global int b, global char c, global int d, local float3 e, sampler_t f"))
            .arguments();
    assertEquals(new Argument.Shared(1, 128, 32), bound.get(0));
    assertEquals(
        List.of(
            new Argument.Shared(1, 0, 256),
            new Argument.Null(),
            new Argument.Local(48),
            new Argument.Sampler(true, 0x1133, 0x1141)),
        bound.subList(2, 6));
  }

  @Test
  void imagesGetOpenClConstants() {
    var image =
        (Argument.Image) argument("image2d_array_t", "{'width': 4, 'height': 3, 'layers': 2}");
    assertEquals(
        new Argument.Image(0x10F3, 0x10B5, 0x10DE, List.of(4L, 3L, 0L, 2L), image.pixels()), image);
    assertEquals(4 * 3 * 2 * 16, image.pixels().bytes());
    assertThrows(InconclusiveException.class, () -> argument("queue_t", "null"));
  }

  @Test
  void randomNumbersAreRepeatableAndCoverTheirRange() {
    String spec = "{'count': 7000, 'random': {'min': -3, 'max': 3, 'seed': 1}}";
    ByteBuffer numbers = bytes(argument("global char", spec));
    assertEquals(numbers, bytes(argument("global char", spec)));
    assertNotEquals(numbers, bytes(argument("global char", spec.replace("1}", "2}"))));
    int[] counts = new int[7];
    while (numbers.hasRemaining()) {
      counts[numbers.get() + 3]++;
    }
    for (int count : counts) {
      assertEquals(1000, count, 150);
    }
    ByteBuffer reals =
        bytes(argument("global float", "{'count': 999, 'random': {'min': 2, 'max': 3}}"));
    while (reals.hasRemaining()) {
      assertEquals(2.5, reals.getFloat(), 0.5);
    }
    // The JDK has the same algorithm, so this pins the numbers on every machine.
    assertEquals(
        new SplittableRandom(new SplittableRandom(0).nextLong()).nextLong(),
        bytes(argument("global ulong", "{'count': 1, 'random': {}}")).getLong());
  }

  @ParameterizedTest
  @ValueSource(strings = {"uchar", "short3", "float3", "double"})
  void anyPieceOfGeneratedContentsIsTheSame(String type) {
    Argument buffer = argument("global " + type, "{'bytes': 50001, 'random': {}}");
    ByteBuffer whole = bytes(buffer);
    Random random = new Random(1);
    for (int i = 0; i < 50; i++) {
      int offset = random.nextInt(50001);
      ByteBuffer piece = Values.allocate(random.nextInt(50001 - offset));
      ((Contents.Generated) buffer.contents()).generator().fill(offset, piece);
      assertEquals(whole.slice(offset, piece.capacity()), piece.flip());
    }
  }

  @Test
  void readsRawAndNumpyFiles() throws IOException {
    Files.write(folder.resolve("a.bin"), new byte[] {1, 2, 3, 4, 5, 6});
    assertEquals("010203040506", hex(file("short", "a.bin")));
    assertTrue(
        assertThrows(InputException.class, () -> file("int", "a.bin"))
            .getMessage()
            .contains("not whole elements"));
    writeNpy("<i2", "False", "2, 2");
    assertEquals("0102030405060708", hex(file("short2", "a.npy")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      float  | <f8 | False | 1,   | holds float64, but the elements are float; save a.astype(numpy.float32)
      int    | <f4 | False | 2,   | holds float32
      int    | >i4 | False | 2,   | big-endian
      int    | <i4 | False | 3,   | cut short
      short  | <i2 | True  | 2, 2 | Fortran order
      uchar3 | <u1 | False | 4, 3 | fourth column
      int    | <U2 | False | 1,   | plain numbers
      """)
  void refusesNumpyFilesThatWouldBeMisread(
      String type, String descr, String fortran, String shape, String message) throws IOException {
    writeNpy(descr, fortran, shape);
    String actual = assertThrows(InputException.class, () -> file(type, "a.npy")).getMessage();
    assertTrue(actual.contains(message), actual);
  }

  private void writeNpy(String descr, String fortran, String shape) throws IOException {
    String header =
        "{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }\n".formatted(descr, fortran, shape);
    String file = "\u0093NUMPY\1\0" + (char) header.length() + "\0" + header + "\1\2\3\4\5\6\7\10";
    Files.writeString(folder.resolve("a.npy"), file, StandardCharsets.ISO_8859_1);
  }

  private Argument file(String type, String name) {
    LaunchSpec spec =
        Fixtures.read(
                folder.resolve("spec.json"), "{'global': 1, 'args': [{'file': '" + name + "'}]}")
            .get(0);
    return Binder.bind(spec, signature("global " + type + " x"), Fixtures.LIMITS)
        .arguments()
        .get(0);
  }
}
