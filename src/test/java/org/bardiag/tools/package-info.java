/** What the long-running programs behind {@code scripts/} have in common. */
package org.bardiag.tools;
