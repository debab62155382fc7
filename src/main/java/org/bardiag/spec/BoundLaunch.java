package org.bardiag.spec;

import java.util.List;
import org.bardiag.launch.Argument;
import org.bardiag.types.Grid;

/**
 * A launch that fits its kernel and its device.
 *
 * @param arguments in parameter order
 * @param notes choices that were made for the user
 */
public record BoundLaunch(Grid grid, List<Argument> arguments, List<String> notes) {}
