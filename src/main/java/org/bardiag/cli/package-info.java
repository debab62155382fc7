/**
 * The command line. Each command is one class that declares its {@link org.bardiag.cli.Usage} and
 * is listed in {@link org.bardiag.cli.Commands}; parsing, help and shell completion all come from
 * those declarations. Commands throw on failure, and {@link org.bardiag.cli.Main} alone turns
 * failures into messages and exit codes.
 */
@NullMarked
package org.bardiag.cli;

import org.jspecify.annotations.NullMarked;
