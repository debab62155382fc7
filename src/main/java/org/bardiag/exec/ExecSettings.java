package org.bardiag.exec;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.bardiag.check.CheckSettings;

/**
 * How a program is run and checked.
 *
 * @param kernels the names of the kernels to check; empty for all
 * @param limit the most launches to check for each kernel
 * @param keepGoing whether the program goes on after a divergence
 * @param captures where launches that are not clean are saved
 * @param check with the default device, each launch is checked on the device that it is meant for
 */
public record ExecSettings(
    List<String> command,
    Set<String> kernels,
    long limit,
    boolean keepGoing,
    Path captures,
    CheckSettings check) {}
