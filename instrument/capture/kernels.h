// What the layer remembers about each kernel object. OpenCL lets only one thread at a time change a
// kernel, so the records need no lock of their own.
#ifndef BARDIAG_KERNELS_H
#define BARDIAG_KERNELS_H

#include "layer.h"

struct argument {
  size_t size;
  char *value;      // Null for __local memory, and for one spelling of a null buffer.
  bool is_pointer;  // Shared virtual memory, whose extent and contents are unknown.
};

// bardiag's answer about a kernel on one device.
struct plan {
  cl_device_id device;
  uint64_t id;
  bool wanted;
  char *kinds;  // For each parameter: b(uffer), i(mage), s(ampler), l(ocal) or v(alue).
};

struct kernel {
  cl_kernel handle;
  struct argument *arguments;
  cl_uint argument_count;
  bool reaches_pointers;
  struct plan plan;  // Guarded by the control channel's lock.
};

// Null for a kernel that the layer did not see being created.
struct kernel *find_kernel(cl_kernel handle);

void note_pointer_argument(cl_kernel handle, cl_uint index);

#endif
