package org.bardiag.reduce;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import org.bardiag.preprocess.Token;
import org.bardiag.syntax.Span;

/** Changes that are made together or not at all: to spans of tokens, and to the launch. */
record Edit(List<Replacement> replacements, UnaryOperator<Setup> launch) {
  static final Edit NONE = new Edit(List.of(), UnaryOperator.identity());

  record Replacement(Span span, List<Token> tokens) {}

  static Edit replace(Span span, List<Token> tokens) {
    return new Edit(List.of(new Replacement(span, tokens)), UnaryOperator.identity());
  }

  static Edit replace(Span span, String snippet) {
    return replace(span, Code.lex(snippet));
  }

  static Edit delete(Span span) {
    return replace(span, List.of());
  }

  /** Deletes all of {@code outer} but {@code inner}, which other edits may then still change. */
  static Edit keep(Span inner, Span outer) {
    return delete(new Span(outer.start(), inner.start()))
        .and(delete(new Span(inner.end(), outer.end())));
  }

  /** Deletes one item of a list, and a comma beside it. */
  static Edit deleteItem(List<Span> items, int index) {
    Span item = items.get(index);
    if (index + 1 < items.size()) {
      return delete(new Span(item.start(), items.get(index + 1).start()));
    }
    return delete(index == 0 ? item : new Span(items.get(index - 1).end(), item.end()));
  }

  static Edit ofLaunch(UnaryOperator<Setup> change) {
    return new Edit(List.of(), change);
  }

  Edit and(Edit other) {
    List<Replacement> both = new ArrayList<>(replacements);
    both.addAll(other.replacements);
    return new Edit(both, launch);
  }

  /** Makes the edits, but for those that touch a token which an earlier one has replaced. */
  static List<Token> apply(List<Edit> edits, List<Token> tokens) {
    BitSet taken = new BitSet();
    List<Replacement> chosen = new ArrayList<>();
    for (Edit edit : edits) {
      if (edit.replacements.stream()
          .allMatch(each -> taken.get(each.span().start(), each.span().end()).isEmpty())) {
        edit.replacements.forEach(each -> taken.set(each.span().start(), each.span().end()));
        chosen.addAll(edit.replacements);
      }
    }
    chosen.sort(
        Comparator.<Replacement>comparingInt(each -> each.span().start())
            .thenComparingInt(each -> each.span().end()));
    List<Token> result = new ArrayList<>();
    int next = 0;
    for (Replacement replacement : chosen) {
      if (replacement.span().start() >= next) {
        result.addAll(tokens.subList(next, replacement.span().start()));
        result.addAll(replacement.tokens());
        next = replacement.span().end();
      }
    }
    result.addAll(tokens.subList(next, tokens.size()));
    return result;
  }
}
