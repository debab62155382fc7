// The loader's entry points, and small helpers.
#include "layer.h"

#include <stdlib.h>
#include <string.h>

#include "channel.h"

#define EXPORT __attribute__((visibility("default")))

cl_icd_dispatch driver;

void *allocate(size_t size) {
  void *memory = calloc(1, size ? size : 1);
  if (!memory) abort();
  return memory;
}

char *copy_bytes(const void *bytes, size_t size) { return memcpy(allocate(size + 1), bytes, size); }

#define RETURN_TEXT(query, object, name) \
  size_t size = 0;                       \
  query(object, name, 0, NULL, &size);   \
  char *text = allocate(size + 1);       \
  query(object, name, size, text, NULL); \
  return text

char *device_name(cl_device_id device) {
  RETURN_TEXT(driver.clGetDeviceInfo, device, CL_DEVICE_NAME);
}

char *kernel_name(cl_kernel kernel) {
  RETURN_TEXT(driver.clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME);
}

char *program_source(cl_program program) {
  RETURN_TEXT(driver.clGetProgramInfo, program, CL_PROGRAM_SOURCE);
}

EXPORT cl_int clGetLayerInfo(cl_layer_info name, size_t size, void *value, size_t *size_out) {
  const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
  if (name != CL_LAYER_API_VERSION || (value && size < sizeof version)) return CL_INVALID_VALUE;
  if (value) memcpy(value, &version, sizeof version);
  if (size_out) *size_out = sizeof version;
  return CL_SUCCESS;
}

EXPORT cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch *below, cl_uint *entries_out,
                          const cl_icd_dispatch **layer_out) {
  static cl_icd_dispatch layer;
  static bool started;
  // A second loader in the process, or a second mention of the layer, must not redirect the first.
  if (started) return CL_INVALID_OPERATION;
  started = true;
  size_t size = entries * sizeof(void *);
  memcpy(&driver, below, size < sizeof driver ? size : sizeof driver);
  layer = driver;
  if (channels_open()) {
    intercept_programs(&layer);
    intercept_kernels(&layer);
    intercept_launches(&layer);
    intercept_extensions(&layer);
  }
  *entries_out = sizeof layer / sizeof(void *);
  *layer_out = &layer;
  return CL_SUCCESS;
}
