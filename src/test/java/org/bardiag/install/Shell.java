package org.bardiag.install;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a shell script did, run as a user would from a folder. */
record Shell(int code, String out, String err) {
  private static final int MAX_MINUTES = 5;

  /** Runs a script, which finds {@code arguments} as $1, $2 and so on. */
  static Shell run(Path folder, String script, Object... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of("sh", "-ec", script, "sh"));
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    Path out = Files.createTempFile(folder, "stdout", null);
    Path err = Files.createTempFile(folder, "stderr", null);
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    // Java announces these on standard error, and Git would take its own for the repository.
    builder.environment().keySet().removeIf(name -> name.matches("GIT_.*|.*JAVA_(TOOL_)?OPTIONS"));
    builder.environment().put("BARDIAG_CACHE", folder.resolve("cache").toString());
    Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    process.getOutputStream().close();
    if (!process.waitFor(MAX_MINUTES, TimeUnit.MINUTES)) {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      fail("did not end: " + script);
    }
    return new Shell(process.exitValue(), Files.readString(out), Files.readString(err));
  }

  /** Requires an exit code, and shows all output if it is another. */
  Shell expect(int expected) {
    assertEquals(expected, code, out + err);
    return this;
  }
}
