package org.bardiag.spec;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bardiag.source.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
          .getSchema(Specs.class.getResourceAsStream("spec.schema.json"));

  @Test
  void theSchemaAndTheReaderAcceptEverySpecOfTheProject() throws IOException {
    List<String> specs = new ArrayList<>();
    Pattern.compile("(?s)```json\n(.*?)```")
        .matcher(Files.readString(Path.of("docs/spec.md")))
        .results()
        .forEach(match -> specs.add(match.group(1)));
    try (Stream<Path> files = Files.walk(Path.of("testkernels"))) {
      for (Path file : files.filter(f -> f.toString().endsWith("spec.json")).toList()) {
        specs.add(Files.readString(file));
      }
    }
    assertTrue(specs.size() > 20);
    for (String spec : specs) {
      assertEquals(List.of(), SCHEMA.validate(spec, InputFormat.JSON), spec);
      assertFalse(Fixtures.read(spec).isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'args': [null]}",
        "{'global': [0], 'args': [null]}",
        "{'global': [1, 1, 1, 1], 'args': [null]}",
        "{'global': [1], 'args': [null], 'lokal': [1]}",
        "{'global': [1], 'args': [null], 'expect': 'fine'}",
        "{'global': [1], 'args': [null], 'matrix': {'N': []}}",
        "{'global': [1], 'args': [null], 'sweep': {'locals': false}}",
        "{'global': [1], 'args': [null], 'launches': [{'format': 1}]}",
        "{'global': [1], 'args': ['many']}",
        "{'global': [1], 'args': [{'count': 1, 'fill': 0, 'range': {}}]}",
        "{'global': [1], 'args': [{'count': 1, 'range': {'stop': 4}}]}",
      })
  void bothRefuseABadSpec(String spec) {
    assertFalse(SCHEMA.validate(spec.replace('\'', '"'), InputFormat.JSON).isEmpty());
    assertThrows(
        InputException.class, () -> Fixtures.bind(spec, Fixtures.signature("global int x")));
  }
}
