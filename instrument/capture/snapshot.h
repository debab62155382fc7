// A launch's arguments as the kernel will see them.
#ifndef BARDIAG_SNAPSHOT_H
#define BARDIAG_SNAPSHOT_H

#include "channel.h"
#include "kernels.h"
#include "room.h"

struct snapshot {
  cl_int status;    // Not CL_SUCCESS if some argument could not be copied.
  cl_event copied;  // Null if there is no memory to copy.
  cl_uint count;
  struct copy *copies;
  struct room *room;  // Null if there is no memory to copy.
};

// Enqueues the copies behind the launch's own wait list, and returns without waiting for them.
struct snapshot snapshot_take(const struct kernel *kernel, const char *kinds,
                              cl_command_queue queue, cl_uint wait_count, const cl_event *waits);

// Once the copies are made: writes each to folder/INDEX.bin. Returns an errno value.
int snapshot_save(const struct snapshot *snapshot, const char *folder);

void snapshot_describe(const struct snapshot *snapshot, struct channel *channel);
void snapshot_free(struct snapshot *snapshot);

#endif
