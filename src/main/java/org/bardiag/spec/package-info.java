/**
 * Launch specs. A spec file is read into a tree whose nodes know their place, and expands into one
 * {@link org.bardiag.spec.LaunchSpec} for each launch and each point of its matrix. An Oclgrind
 * {@code .sim} file becomes the same. What an argument means depends on its parameter's type, so
 * arguments are checked only when {@link org.bardiag.spec.Binder} joins them to a signature.
 */
@NullMarked
package org.bardiag.spec;

import org.jspecify.annotations.NullMarked;
