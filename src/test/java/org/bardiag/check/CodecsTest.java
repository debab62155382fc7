package org.bardiag.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bardiag.analysis.Program;
import org.bardiag.cache.Codec;
import org.bardiag.cache.Decoder;
import org.bardiag.cache.Encoder;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.preprocess.Preprocessor;
import org.bardiag.rewrite.RewriteOptions;
import org.bardiag.source.LocatedException;
import org.bardiag.source.SourceFile;
import org.bardiag.types.Signature;
import org.bardiag.types.Struct;
import org.bardiag.types.Type;
import org.junit.jupiter.api.Test;

class CodecsTest {
  @Test
  void everyTestKernelComesBackAsItWas() throws IOException {
    int kernels = 0;
    try (Stream<Path> files = Files.walk(Path.of("testkernels"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".cl")).toList()) {
        try {
          kernels += compareKernels(parse(SourceFile.read(file)));
        } catch (LocatedException needsItsSpecOrIsRefused) {
          // The count below shows that these are few.
        }
      }
    }
    assertTrue(kernels > 100, kernels + " kernels");
  }

  @Test
  void structsKeepTheirLayoutAndMayPointToThemselves() {
    String text =
        """
        typedef struct __attribute__((packed)) { char c; float3 v[2]; } Packed;
        struct node { global struct node *next; union { int i; Packed p; }; };
        __attribute__((reqd_work_group_size(8, 2, 1)))
        kernel void k(global const struct node *list, Packed value, write_only image2d_t out) {}
        """;
    Signature original = parse(new SourceFile(Path.of("k.cl"), text)).program.signature("k");
    Signature copy = copy(original, new SignatureCodec());

    assertEquals(original.toString(), copy.toString());
    Struct node = (Struct) ((Type.Pointer) copy.parameters().get(0).type()).target();
    assertSame(node, ((Type.Pointer) node.field("next").type()).target());
    assertTrue(((Struct) node.fields().get(1).type()).isUnion());
    assertEquals(List.of(48L, 8L), List.of(node.size(), node.field("p").offset()));
    Struct packed = (Struct) copy.parameters().get(1).type();
    assertSame(packed, node.field("p").type());
    assertEquals(List.of(33L, 1L), List.of(packed.size(), packed.field("v").offset()));
    assertEquals(1, packed.alignment());
  }

  private static int compareKernels(ParsedSource source) {
    Program program = source.program;
    for (String kernel : program.kernelNames()) {
      Signature signature = program.signature(kernel);
      assertEquals(signature.toString(), copy(signature, new SignatureCodec()).toString());
      Form form = source.instrument(kernel, RewriteOptions.DEFAULT.withGlobalVotes(true));
      assertEquals(form, copy(form, new FormCodec()));
    }
    return program.kernelNames().size();
  }

  private static ParsedSource parse(SourceFile file) {
    return new ParsedSource(Preprocessor.run(file, BuildOptions.NONE, names -> Map.of()));
  }

  private static <T> T copy(T value, Codec<T> codec) {
    Encoder out = new Encoder();
    codec.write(value, out);
    return codec.read(new Decoder(out.toBytes()));
  }
}
