/**
 * A C preprocessor whose tokens remember where they came from.
 *
 * <p>Files are cut into tokens on demand, directives are obeyed as they are met, and macros are
 * expanded on a stack of open expansions. The macros on that stack are the hide set: a name that is
 * read while its macro is open is marked and never expanded again, as in Clang and GCC. Each token
 * links to the macro use that produced it, which gives reports their positions and macro chains.
 * Conditions on names that the user has not defined are answered by the device's compiler; in
 * ordinary text such names are left for that compiler to expand.
 */
@NullMarked
package org.bardiag.preprocess;

import org.jspecify.annotations.NullMarked;
