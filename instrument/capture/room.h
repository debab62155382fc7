// Memory for snapshots. It passes from one launch to the next, because a copy into fresh pages
// takes some twenty times as long.
#ifndef BARDIAG_ROOM_H
#define BARDIAG_ROOM_H

#include "layer.h"

struct room {
  _Atomic size_t users;
  cl_command_queue queue;  // That of the last launch to use it.
  size_t size;
  char bytes[];
};

// Room for copies that are about to be enqueued; null if there is no memory.
struct room *room_take(size_t size, cl_command_queue queue);

// Lets later launches take the room. Call it once the copies and their held launch are enqueued.
void room_offer(struct room *room);

void room_leave(struct room *room);

#endif
