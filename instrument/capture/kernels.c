#include "kernels.h"

#include <pthread.h>
#include <search.h>
#include <stdlib.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *kernels;

static int compare(const void *left, const void *right) {
  uintptr_t a = (uintptr_t)((const struct kernel *)left)->handle;
  uintptr_t b = (uintptr_t)((const struct kernel *)right)->handle;
  return (a > b) - (a < b);
}

struct kernel *find_kernel(cl_kernel handle) {
  struct kernel key = {.handle = handle};
  pthread_mutex_lock(&lock);
  struct kernel **node = tfind(&key, &kernels, compare);
  struct kernel *kernel = node ? *node : NULL;
  pthread_mutex_unlock(&lock);
  return kernel;
}

static void forget(cl_kernel handle) {
  struct kernel *kernel = find_kernel(handle);
  if (!kernel) return;
  pthread_mutex_lock(&lock);
  tdelete(kernel, &kernels, compare);
  pthread_mutex_unlock(&lock);
  for (cl_uint i = 0; i < kernel->argument_count; i++) free(kernel->arguments[i].value);
  free(kernel->arguments);
  free(kernel->plan.kinds);
  free(kernel);
}

// A record lives until the driver reuses its handle.
static cl_kernel remember(cl_kernel handle) {
  if (!handle) return NULL;
  forget(handle);
  struct kernel *kernel = allocate(sizeof *kernel);
  kernel->handle = handle;
  driver.clGetKernelInfo(handle, CL_KERNEL_NUM_ARGS, sizeof kernel->argument_count,
                         &kernel->argument_count, NULL);
  kernel->arguments = allocate(kernel->argument_count * sizeof *kernel->arguments);
  pthread_mutex_lock(&lock);
  if (!tsearch(kernel, &kernels, compare)) abort();
  pthread_mutex_unlock(&lock);
  return handle;
}

static void note_argument(cl_kernel handle, cl_uint index, struct argument argument) {
  struct kernel *kernel = find_kernel(handle);
  if (!kernel || index >= kernel->argument_count) return;
  if (argument.value) argument.value = copy_bytes(argument.value, argument.size);
  free(kernel->arguments[index].value);
  kernel->arguments[index] = argument;
}

void note_pointer_argument(cl_kernel handle, cl_uint index) {
  note_argument(handle, index, (struct argument){.is_pointer = true});
}

static cl_kernel create(cl_program program, const char *name, cl_int *status) {
  return remember(driver.clCreateKernel(program, name, status));
}

static cl_int create_all(cl_program program, cl_uint room, cl_kernel *handles, cl_uint *count_out) {
  cl_uint count = 0;
  cl_int status = driver.clCreateKernelsInProgram(program, room, handles, &count);
  if (status != CL_SUCCESS) return status;
  for (cl_uint i = 0; handles && i < count; i++) remember(handles[i]);
  if (count_out) *count_out = count;
  return status;
}

static cl_kernel clone_kernel(cl_kernel original, cl_int *status) {
  cl_kernel handle = remember(driver.clCloneKernel(original, status));
  struct kernel *from = find_kernel(original);
  if (handle && from) {
    find_kernel(handle)->reaches_pointers = from->reaches_pointers;
    for (cl_uint i = 0; i < from->argument_count; i++) note_argument(handle, i, from->arguments[i]);
  }
  return handle;
}

static cl_int set_argument(cl_kernel handle, cl_uint index, size_t size, const void *value) {
  cl_int status = driver.clSetKernelArg(handle, index, size, value);
  if (status == CL_SUCCESS) {
    note_argument(handle, index, (struct argument){.size = size, .value = (char *)value});
  }
  return status;
}

static cl_int set_pointer(cl_kernel handle, cl_uint index, const void *pointer) {
  cl_int status = driver.clSetKernelArgSVMPointer(handle, index, pointer);
  if (status == CL_SUCCESS && pointer) note_pointer_argument(handle, index);
  if (status == CL_SUCCESS && !pointer) note_argument(handle, index, (struct argument){0});
  return status;
}

static cl_int set_info(cl_kernel handle, cl_kernel_exec_info name, size_t size, const void *value) {
  cl_int status = driver.clSetKernelExecInfo(handle, name, size, value);
  struct kernel *kernel = find_kernel(handle);
  if (status == CL_SUCCESS && kernel && value) {
    bool is_off = size == sizeof(cl_bool) && !*(const cl_bool *)value;
    kernel->reaches_pointers |= size > 0 && !is_off;
  }
  return status;
}

void intercept_kernels(cl_icd_dispatch *layer) {
  layer->clCreateKernel = create;
  layer->clCreateKernelsInProgram = create_all;
  layer->clCloneKernel = clone_kernel;
  layer->clSetKernelArg = set_argument;
  layer->clSetKernelArgSVMPointer = set_pointer;
  layer->clSetKernelExecInfo = set_info;
}
