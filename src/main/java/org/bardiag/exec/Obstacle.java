package org.bardiag.exec;

/** Why the layer cannot capture a launch; in the order of the C enum of the same name. */
enum Obstacle {
  NONE(""),
  SHARED_VIRTUAL_MEMORY("it uses shared virtual memory (SVM), which cannot be copied"),
  COMMAND_BUFFER("it is recorded in a command buffer, whose launches cannot be seen"),
  FOREIGN_KERNEL("its kernel was created by an extension, so its arguments cannot be seen");

  final String reason;

  Obstacle(String reason) {
    this.reason = reason;
  }
}
