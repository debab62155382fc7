// The capture layer of `bardiag exec`. The OpenCL loader puts it between the program and the
// driver. It tells bardiag about programs and launches, copies each launch's arguments, and holds
// the launch back until bardiag has checked it. It decides nothing itself.
#ifndef BARDIAG_LAYER_H
#define BARDIAG_LAYER_H

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300

#include <CL/cl_layer.h>
#include <stdbool.h>
#include <stdint.h>

// The entry points below this layer.
extern cl_icd_dispatch driver;

void intercept_programs(cl_icd_dispatch *layer);
void intercept_kernels(cl_icd_dispatch *layer);
void intercept_launches(cl_icd_dispatch *layer);
void intercept_extensions(cl_icd_dispatch *layer);

// Zeroed memory; aborts if there is none. Only for small amounts.
void *allocate(size_t size);

// A terminated copy.
char *copy_bytes(const void *bytes, size_t size);

// Texts for the caller to free; empty if the driver has none.
char *device_name(cl_device_id device);
char *kernel_name(cl_kernel kernel);
char *program_source(cl_program program);

#endif
