// Holds launches back while a thread of the layer's has them checked.
#ifndef BARDIAG_GATE_H
#define BARDIAG_GATE_H

#include "snapshot.h"

struct held_launch {
  uint64_t ticket;  // Zero if the driver refused the launch, which leaves nothing to check.
  char *folder;
  struct snapshot snapshot;
  cl_event gate;  // The user event that the real launch waits for.
  struct held_launch *next;
};

// Takes the launch over. Its gate opens after the snapshot is complete and has been checked.
void gate_hold(struct held_launch *launch);

#endif
