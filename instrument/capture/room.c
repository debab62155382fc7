#include "room.h"

#include <stdatomic.h>
#include <stdlib.h>

static struct room *_Atomic offered;

// Such a queue starts the next copies only after the held launch, whose own are saved by then.
static bool keeps_order(cl_command_queue queue) {
  cl_command_queue_properties properties = CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
  driver.clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
  return !(properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
}

struct room *room_take(size_t size, cl_command_queue queue) {
  struct room *room = atomic_exchange(&offered, NULL);
  bool is_free = room && (room->users == 1 || (room->queue == queue && keeps_order(queue)));
  if (!is_free || room->size < size) {
    room_leave(room);
    room = malloc(sizeof *room + size);
    if (!room) return NULL;
    atomic_init(&room->users, 1);
    room->size = size;
  }
  room->queue = queue;
  return room;
}

void room_offer(struct room *room) {
  if (!room) return;
  room->users++;
  room_leave(atomic_exchange(&offered, room));
}

void room_leave(struct room *room) {
  if (room && --room->users == 0) free(room);
}
