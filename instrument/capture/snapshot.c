#include "snapshot.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_FACTS 6

// One argument. The class CapturedArguments explains the facts of each kind.
struct copy {
  char *value;
  size_t value_size;
  size_t facts[MAX_FACTS];
  size_t fact_count;
  cl_mem source;
  enum { PLAIN_BUFFER, HIDDEN_BUFFER, IMAGE } source_kind;
  size_t image_region[3];
  void *memory;
  size_t memory_size;
};

// Each command waits for the one before it, so that the last stands for all in any kind of queue.
struct chain {
  cl_command_queue queue;
  cl_uint wait_count;
  const cl_event *waits;
  cl_event last;
};

static void extend(struct chain *chain, cl_event event) {
  if (chain->last) driver.clReleaseEvent(chain->last);
  chain->last = event;
  chain->wait_count = 1;
  chain->waits = &chain->last;
}

static void add_fact(struct copy *copy, size_t fact) { copy->facts[copy->fact_count++] = fact; }

static cl_int read_buffer(struct chain *chain, cl_mem buffer, struct copy *copy) {
  cl_event event;
  cl_int status = driver.clEnqueueReadBuffer(chain->queue, buffer, CL_FALSE, 0, copy->memory_size,
                                             copy->memory, chain->wait_count, chain->waits, &event);
  if (status == CL_SUCCESS) extend(chain, event);
  return status;
}

// Goes by way of a buffer of ours, which works even if the host may not read the original.
static cl_int read_staged(struct chain *chain, struct copy *copy) {
  cl_mem memory = copy->source;
  cl_context context = NULL;
  driver.clGetMemObjectInfo(memory, CL_MEM_CONTEXT, sizeof context, &context, NULL);
  cl_int status;
  cl_mem stage = driver.clCreateBuffer(context, 0, copy->memory_size, NULL, &status);
  if (status != CL_SUCCESS) return status;
  const size_t origin[3] = {0};
  cl_event event;
  if (copy->source_kind == IMAGE) {
    status =
        driver.clEnqueueCopyImageToBuffer(chain->queue, memory, stage, origin, copy->image_region,
                                          0, chain->wait_count, chain->waits, &event);
  } else {
    status = driver.clEnqueueCopyBuffer(chain->queue, memory, stage, 0, 0, copy->memory_size,
                                        chain->wait_count, chain->waits, &event);
  }
  if (status == CL_SUCCESS) {
    extend(chain, event);
    status = read_buffer(chain, stage, copy);
  }
  driver.clReleaseMemObject(stage);
  return status;
}

static void note_buffer(cl_mem buffer, struct copy *copy) {
  cl_mem parent = NULL;
  size_t offset = 0;
  cl_mem_flags flags = 0;
  driver.clGetMemObjectInfo(buffer, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof parent, &parent, NULL);
  driver.clGetMemObjectInfo(buffer, CL_MEM_OFFSET, sizeof offset, &offset, NULL);
  driver.clGetMemObjectInfo(buffer, CL_MEM_FLAGS, sizeof flags, &flags, NULL);
  driver.clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof(size_t), &copy->memory_size, NULL);
  add_fact(copy, (uintptr_t)(parent ? parent : buffer));
  add_fact(copy, offset);
  add_fact(copy, copy->memory_size);
  bool hidden = flags & (CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY);
  copy->source = buffer;
  copy->source_kind = hidden ? HIDDEN_BUFFER : PLAIN_BUFFER;
}

static void note_image(cl_mem image, struct copy *copy) {
  static const cl_image_info extents[] = {CL_IMAGE_WIDTH, CL_IMAGE_HEIGHT, CL_IMAGE_DEPTH,
                                          CL_IMAGE_ARRAY_SIZE};
  cl_image_format format = {0};
  driver.clGetImageInfo(image, CL_IMAGE_FORMAT, sizeof format, &format, NULL);
  driver.clGetImageInfo(image, CL_IMAGE_ELEMENT_SIZE, sizeof(size_t), &copy->memory_size, NULL);
  add_fact(copy, format.image_channel_order);
  add_fact(copy, format.image_channel_data_type);
  cl_mem_object_type type = 0;
  driver.clGetMemObjectInfo(image, CL_MEM_TYPE, sizeof type, &type, NULL);
  bool is_3d = type == CL_MEM_OBJECT_IMAGE3D;
  bool is_2d = type == CL_MEM_OBJECT_IMAGE2D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
  bool is_array = type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY;
  // Drivers differ on whether a missing dimension is 0 or 1.
  const bool present[] = {true, is_2d || is_3d, is_3d, is_array};
  size_t *region = copy->image_region;
  region[1] = region[2] = 1;
  for (size_t i = 0, dimensions = 0; i < 4; i++) {
    size_t extent = 0;
    if (present[i]) {
      driver.clGetImageInfo(image, extents[i], sizeof extent, &extent, NULL);
      region[dimensions++] = extent;
      copy->memory_size *= extent;
    }
    add_fact(copy, extent);
  }
  copy->source = image;
  copy->source_kind = IMAGE;
}

static void note_sampler(cl_sampler sampler, struct copy *copy) {
  static const cl_sampler_info modes[] = {CL_SAMPLER_NORMALIZED_COORDS, CL_SAMPLER_ADDRESSING_MODE,
                                          CL_SAMPLER_FILTER_MODE};
  for (size_t i = 0; i < 3; i++) {
    cl_uint mode = 0;
    driver.clGetSamplerInfo(sampler, modes[i], sizeof mode, &mode, NULL);
    add_fact(copy, mode);
  }
}

static cl_int note_argument(char kind, const struct argument *argument, struct copy *copy) {
  if (kind == 'l') {
    add_fact(copy, argument->size);
    return CL_SUCCESS;
  }
  if (!argument->value) return kind == 'b' ? CL_SUCCESS : CL_INVALID_KERNEL_ARGS;
  if (kind == 'v') {
    copy->value = copy_bytes(argument->value, argument->size);
    copy->value_size = argument->size;
    return CL_SUCCESS;
  }
  void *object;
  if (argument->size != sizeof object) return CL_INVALID_ARG_SIZE;
  memcpy(&object, argument->value, sizeof object);
  if (kind == 'b' && object) note_buffer(object, copy);
  if (kind == 'i') note_image(object, copy);
  if (kind == 's') note_sampler(object, copy);
  return CL_SUCCESS;
}

static cl_int enqueue_copies(struct snapshot *snapshot, struct chain *chain) {
  size_t total = 0;
  for (cl_uint i = 0; i < snapshot->count; i++) total += snapshot->copies[i].memory_size;
  if (total == 0) return CL_SUCCESS;
  snapshot->room = room_take(total, chain->queue);
  if (!snapshot->room) return CL_OUT_OF_HOST_MEMORY;
  char *next = snapshot->room->bytes;
  cl_int status = CL_SUCCESS;
  for (cl_uint i = 0; i < snapshot->count && status == CL_SUCCESS; i++) {
    struct copy *copy = &snapshot->copies[i];
    if (!copy->source) continue;
    copy->memory = next;
    next += copy->memory_size;
    status = copy->source_kind == PLAIN_BUFFER ? read_buffer(chain, copy->source, copy)
                                               : read_staged(chain, copy);
  }
  return status;
}

struct snapshot snapshot_take(const struct kernel *kernel, const char *kinds,
                              cl_command_queue queue, cl_uint wait_count, const cl_event *waits) {
  struct chain chain = {.queue = queue, .wait_count = wait_count, .waits = waits};
  struct snapshot snapshot = {.count = kernel->argument_count};
  snapshot.copies = allocate(snapshot.count * sizeof *snapshot.copies);
  snapshot.status = strlen(kinds) == snapshot.count ? CL_SUCCESS : CL_INVALID_KERNEL_ARGS;
  for (cl_uint i = 0; i < snapshot.count && snapshot.status == CL_SUCCESS; i++) {
    snapshot.status = note_argument(kinds[i], &kernel->arguments[i], &snapshot.copies[i]);
  }
  if (snapshot.status == CL_SUCCESS) snapshot.status = enqueue_copies(&snapshot, &chain);
  snapshot.copied = chain.last;
  return snapshot;
}

int snapshot_save(const struct snapshot *snapshot, const char *folder) {
  for (cl_uint i = 0; i < snapshot->count; i++) {
    const struct copy *copy = &snapshot->copies[i];
    if (!copy->memory) continue;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%u.bin", folder, i);
    FILE *file = fopen(path, "wxe");
    if (!file) return errno;
    int error = fwrite(copy->memory, copy->memory_size, 1, file) == 1 ? 0 : errno;
    if (fclose(file) != 0) error = errno;
    if (error) return error;
  }
  return 0;
}

void snapshot_describe(const struct snapshot *snapshot, struct channel *channel) {
  put_number(channel, snapshot->count);
  for (cl_uint i = 0; i < snapshot->count; i++) {
    const struct copy *copy = &snapshot->copies[i];
    put_bytes(channel, copy->value, copy->value_size);
    put_sizes(channel, copy->facts, copy->fact_count);
  }
}

void snapshot_free(struct snapshot *snapshot) {
  for (cl_uint i = 0; i < snapshot->count; i++) free(snapshot->copies[i].value);
  room_leave(snapshot->room);
  free(snapshot->copies);
  if (snapshot->copied) driver.clReleaseEvent(snapshot->copied);
}
