package org.bardiag.spec;

import java.math.BigInteger;
import java.util.List;
import org.bardiag.launch.Argument;
import org.bardiag.types.Grid;
import org.bardiag.types.Signature;

/**
 * A launch that fits its kernel and its device.
 *
 * @param arguments in parameter order
 * @param notes choices that were made for the user
 */
public record BoundLaunch(Grid grid, List<Argument> arguments, List<String> notes) {
  /** The components of an integer or integer vector argument; none for any other. */
  public List<BigInteger> integers(int index, Signature signature) {
    return arguments.get(index) instanceof Argument.Value value
        ? Numbers.integers(value.bytes(), signature.parameters().get(index).type())
        : List.of();
  }
}
