package org.bardiag.reduce;

import java.util.List;
import java.util.Set;
import org.bardiag.preprocess.Token;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of a finding. Edits move tokens about but never copy them anew, so these tell the
 * barrier from its like in every candidate.
 *
 * @param cause the keyword of the test that splits the group
 * @param spared other tokens whose statements are not deleted: the calls that lead to the barrier,
 *     and the uses of a variable that races
 */
record Marks(@Nullable Token barrier, @Nullable Token cause, Set<Token> spared) {
  static final Marks NONE = new Marks(null, null, Set.of());

  boolean anyIn(List<Token> tokens) {
    return tokens.stream()
        .anyMatch(token -> token.equals(barrier) || token.equals(cause) || spared.contains(token));
  }

  boolean surviveIn(List<Token> tokens) {
    return (barrier == null || tokens.contains(barrier))
        && (cause == null || tokens.contains(cause));
  }

  Marks withoutCause() {
    return new Marks(barrier, null, spared);
  }
}
