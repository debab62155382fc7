package org.bardiag.cli;

/** One of the program's commands. */
interface Command {
  Usage usage();

  /** Does the job, and returns one of {@link ExitCode}'s values. */
  int run(Arguments arguments, Console console);
}
