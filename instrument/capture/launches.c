// Announces each launch, and holds back those that bardiag wants to check. Nothing here waits for
// the queue: the program may have yet to complete an event that the launch depends on.
#include "launches.h"

#include <stdlib.h>
#include <string.h>

#include "gate.h"

// In the order of the Java enum of the same name.
enum obstacle { NO_OBSTACLE, SHARED_VIRTUAL_MEMORY, COMMAND_BUFFER, FOREIGN_KERNEL };

struct grid {
  cl_uint dimensions;
  const size_t *global, *local, *offset;
};

// Continues a "launch" message, which needs the kernel's plan.
static void learn_plan(struct plan *plan, cl_kernel handle, cl_device_id device) {
  bool known = plan->device == device;
  put_number(&control, known ? plan->id : 0);
  if (known) return;
  cl_program program = NULL;
  size_t largest_group = 0;
  driver.clGetKernelInfo(handle, CL_KERNEL_PROGRAM, sizeof program, &program, NULL);
  driver.clGetKernelWorkGroupInfo(handle, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof largest_group,
                                  &largest_group, NULL);
  put_number(&control, (uintptr_t)program);
  give_text(&control, kernel_name(handle));
  give_text(&control, device_name(device));
  put_number(&control, largest_group);
  free(plan->kinds);
  plan->device = device;
  plan->id = get_number(&control);
  plan->wanted = get_number(&control);
  plan->kinds = get_text(&control);
}

static enum obstacle obstacle_of(const struct kernel *kernel) {
  if (!kernel) return FOREIGN_KERNEL;
  bool pointers = kernel->reaches_pointers;
  for (cl_uint i = 0; i < kernel->argument_count; i++) pointers |= kernel->arguments[i].is_pointer;
  return pointers ? SHARED_VIRTUAL_MEMORY : NO_OBSTACLE;
}

// Returns a launch to fill in and the kinds of its parameters, or null if there is to be no check.
static struct held_launch *announce(cl_kernel handle, cl_device_id device, struct grid grid,
                                    enum obstacle obstacle, char **kinds) {
  struct kernel *kernel = find_kernel(handle);
  struct plan passing = {0};
  struct plan *plan = kernel ? &kernel->plan : &passing;
  struct held_launch *launch = NULL;
  begin(&control, "launch");
  learn_plan(plan, handle, device);
  put_sizes(&control, grid.global, grid.dimensions);
  put_sizes(&control, grid.local, grid.dimensions);
  put_sizes(&control, grid.offset, grid.dimensions);
  put_number(&control, obstacle ? obstacle : obstacle_of(kernel));
  uint64_t ticket = plan->wanted ? get_number(&control) : 0;
  if (ticket) {
    launch = allocate(sizeof *launch);
    launch->ticket = ticket;
    launch->folder = get_text(&control);
    *kinds = copy_bytes(plan->kinds, strlen(plan->kinds));
  }
  end(&control);
  free(passing.kinds);
  return launch;
}

void announce_recorded_launch(cl_kernel handle, cl_device_id device) {
  char *kinds;
  announce(handle, device, (struct grid){0}, COMMAND_BUFFER, &kinds);
}

static cl_int pass_on(cl_command_queue queue, cl_kernel handle, struct grid grid,
                      cl_uint wait_count, const cl_event *waits, cl_event *event) {
  return driver.clEnqueueNDRangeKernel(queue, handle, grid.dimensions, grid.offset, grid.global,
                                       grid.local, wait_count, waits, event);
}

static cl_int hold_back(struct held_launch *launch, cl_command_queue queue, cl_kernel handle,
                        struct grid grid, cl_uint wait_count, const cl_event *waits,
                        cl_event *event) {
  cl_context context = NULL;
  driver.clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof context, &context, NULL);
  launch->gate = driver.clCreateUserEvent(context, NULL);
  cl_event *all = allocate((wait_count + 1) * sizeof *all);
  for (cl_uint i = 0; i < wait_count; i++) all[i] = waits[i];
  all[wait_count] = launch->gate;
  cl_int status = pass_on(queue, handle, grid, wait_count + 1, all, event);
  free(all);
  if (status != CL_SUCCESS) {
    begin(&control, "refused");
    put_number(&control, launch->ticket);
    end(&control);
    launch->ticket = 0;
  } else {
    room_offer(launch->snapshot.room);
  }
  gate_hold(launch);
  driver.clFlush(queue);
  return status;
}

static cl_int enqueue(cl_command_queue queue, cl_kernel handle, cl_uint dimensions,
                      const size_t *offset, const size_t *global, const size_t *local,
                      cl_uint wait_count, const cl_event *waits, cl_event *event) {
  struct grid grid = {.dimensions = dimensions, .global = global, .local = local, .offset = offset};
  cl_device_id device = NULL;
  if (queue) driver.clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof device, &device, NULL);
  bool runs = device && handle && global && dimensions >= 1 && dimensions <= 3;
  for (cl_uint i = 0; runs && i < dimensions; i++) runs = global[i] > 0;
  char *kinds = NULL;
  struct held_launch *launch =
      runs && (waits || !wait_count) ? announce(handle, device, grid, NO_OBSTACLE, &kinds) : NULL;
  if (!launch) return pass_on(queue, handle, grid, wait_count, waits, event);
  launch->snapshot = snapshot_take(find_kernel(handle), kinds, queue, wait_count, waits);
  free(kinds);
  return hold_back(launch, queue, handle, grid, wait_count, waits, event);
}

static cl_int enqueue_task(cl_command_queue queue, cl_kernel handle, cl_uint wait_count,
                           const cl_event *waits, cl_event *event) {
  const size_t one = 1;
  return enqueue(queue, handle, 1, NULL, &one, &one, wait_count, waits, event);
}

void intercept_launches(cl_icd_dispatch *layer) {
  layer->clEnqueueNDRangeKernel = enqueue;
  layer->clEnqueueTask = enqueue_task;
}
