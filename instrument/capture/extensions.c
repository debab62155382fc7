// Extension functions go straight to the driver. Those that set arguments or launch kernels are
// wrapped, so that what they do is reported as unchecked and not missed.
#include <string.h>

#include "kernels.h"
#include "launches.h"

typedef cl_int (*set_pointer_function)(cl_kernel, cl_uint, const void *);
typedef cl_int (*record_function)(void *, cl_command_queue, const void *, cl_kernel, cl_uint,
                                  const size_t *, const size_t *, const size_t *, cl_uint,
                                  const void *, void *, void *);

#define SET_POINTER "clSetKernelArgMemPointerINTEL"
#define RECORD "clCommandNDRangeKernelKHR"
#define MAX_DEVICES 256

static cl_device_id first_device(cl_kernel kernel) {
  cl_context context = NULL;
  cl_device_id devices[MAX_DEVICES] = {0};
  driver.clGetKernelInfo(kernel, CL_KERNEL_CONTEXT, sizeof context, &context, NULL);
  driver.clGetContextInfo(context, CL_CONTEXT_DEVICES, sizeof devices, devices, NULL);
  return devices[0];
}

static void *original(const char *name, cl_kernel kernel) {
  cl_platform_id platform = NULL;
  driver.clGetDeviceInfo(first_device(kernel), CL_DEVICE_PLATFORM, sizeof platform, &platform,
                         NULL);
  return platform ? driver.clGetExtensionFunctionAddressForPlatform(platform, name) : NULL;
}

static cl_int set_pointer(cl_kernel kernel, cl_uint index, const void *pointer) {
  set_pointer_function function = original(SET_POINTER, kernel);
  cl_int status = function ? function(kernel, index, pointer) : CL_INVALID_KERNEL;
  if (status == CL_SUCCESS) note_pointer_argument(kernel, index);
  return status;
}

static cl_int record(void *buffer, cl_command_queue queue, const void *properties, cl_kernel kernel,
                     cl_uint dimensions, const size_t *offset, const size_t *global,
                     const size_t *local, cl_uint wait_count, const void *waits, void *point,
                     void *command) {
  record_function function = original(RECORD, kernel);
  if (!function) return CL_INVALID_KERNEL;
  cl_int status = function(buffer, queue, properties, kernel, dimensions, offset, global, local,
                           wait_count, waits, point, command);
  if (status == CL_SUCCESS) announce_recorded_launch(kernel, first_device(kernel));
  return status;
}

static void *wrapped(const char *name, void *function) {
  if (function && strcmp(name, SET_POINTER) == 0) return set_pointer;
  if (function && strcmp(name, RECORD) == 0) return record;
  return function;
}

static void *find(const char *name) {
  return wrapped(name, driver.clGetExtensionFunctionAddress(name));
}

static void *find_for_platform(cl_platform_id platform, const char *name) {
  return wrapped(name, driver.clGetExtensionFunctionAddressForPlatform(platform, name));
}

void intercept_extensions(cl_icd_dispatch *layer) {
  layer->clGetExtensionFunctionAddress = find;
  layer->clGetExtensionFunctionAddressForPlatform = find_for_platform;
}
