package org.bardiag.exec;

import java.io.IOException;
import java.util.List;
import org.bardiag.device.Wire;

/**
 * Serves one connection from the layer. Each message starts with its name:
 *
 * <ul>
 *   <li>{@code build}, {@code outcome}, {@code link}, {@code import}, {@code export}: see {@link
 *       Programs}.
 *   <li>{@code launch}: a launch is about to be enqueued. The answer is a ticket if it is wanted.
 *   <li>{@code refused}: the driver did not accept the launch of a ticket.
 *   <li>{@code check}: a ticket's arguments are copied. The answer is whether to stop.
 *   <li>{@code exit}: the process is ending, and has no launch left to check.
 * </ul>
 */
final class Conversation {
  private final Wire wire;
  private final Programs programs;
  private final Planner planner;
  private final Inspector inspector;
  private final Runnable onExit;

  Conversation(
      Wire wire, Programs programs, Planner planner, Inspector inspector, Runnable onExit) {
    this.wire = wire;
    this.programs = programs;
    this.planner = planner;
    this.inspector = inspector;
    this.onExit = onExit;
  }

  /** Returns when the program is ready to be stopped, and throws when it closes the connection. */
  void serve() throws IOException {
    while (true) {
      String message = wire.getString();
      switch (message) {
        case "build" -> programs.building(wire);
        case "outcome" -> programs.built(wire);
        case "link" -> programs.linked(wire);
        case "import" -> programs.imported(wire);
        case "export" -> programs.exported(wire);
        case "launch" -> launch();
        case "refused" -> inspector.refused(wire.getLong());
        case "check" -> {
          if (checkAndStop()) {
            return;
          }
        }
        case "exit" -> onExit.run();
        default -> throw new IllegalStateException("the layer sent an unknown message");
      }
      wire.flush();
    }
  }

  /** The layer keeps the number of a kernel's plan, and sends 0 and the details if it has none. */
  private void launch() throws IOException {
    int number = wire.getInt();
    if (number == 0) {
      Recipe recipe = programs.recipe(wire.getLong());
      number = planner.number(recipe, wire.getString(), wire.getString(), wire.getLong());
      wire.putInt(number);
      if (planner.plan(number) instanceof KernelPlan.Checked checked) {
        wire.putBoolean(true).putString(CapturedArguments.kinds(checked.signature())).flush();
      } else {
        wire.putBoolean(false).putString("").flush();
      }
    }
    KernelPlan plan = planner.plan(number);
    List<Long> global = wire.getLongs();
    List<Long> local = wire.getLongs();
    List<Long> offset = wire.getLongs();
    Obstacle obstacle = Obstacle.values()[wire.getInt()];
    Inspector.Ticket ticket = inspector.announce(plan, global, local, offset, obstacle);
    if (ticket != null) {
      wire.putLong(ticket.number()).putString(ticket.folder().toString());
    } else if (plan instanceof KernelPlan.Checked) {
      wire.putLong(0);
    }
  }

  private boolean checkAndStop() throws IOException {
    long ticket = wire.getLong();
    int status = wire.getInt();
    String systemError = wire.getString();
    String failure = status == 0 ? systemError : "the driver gave OpenCL error " + status;
    CapturedArguments arguments = new CapturedArguments(wire);
    try {
      boolean stop = inspector.check(ticket, arguments, failure);
      wire.putBoolean(stop).flush();
      if (stop) {
        wire.getLong();
      }
      return stop;
    } finally {
      inspector.discard(ticket);
    }
  }
}
