package org.bardiag.syntax;

/** A name or keyword and its token's index. A keyword's text has no optional underscores. */
public record Word(int token, String text) {}
