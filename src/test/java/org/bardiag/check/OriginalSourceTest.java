package org.bardiag.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class OriginalSourceTest {
  @Test
  void aLogThatIgnoresLineDirectivesIsMovedToTheUsersLines() {
    String log =
        """
        In file included from <kernel>:3:
        tile.h:7:1: error: unknown type name 'flaot'
        <kernel>:4:9: error: use of undeclared identifier 'nope'
        input.cl:12:1: warning: unused
        <kernel>:2:9: note: in the options
        """;
    assertEquals(
        """
        In file included from a$1.cl:1:
        tile.h:7:1: error: unknown type name 'flaot'
        a$1.cl:2:9: error: use of undeclared identifier 'nope'
        a$1.cl:10:1: warning: unused
        <kernel>:2:9: note: in the options
        """,
        OriginalSource.relocate(log, "a$1.cl", 2));
  }

  @Test
  void theUsersOwnFileMayHaveADriversName() {
    assertEquals(
        "input.cl:5:1: error", OriginalSource.relocate("input.cl:5:1: error", "input.cl", 2));
  }
}
