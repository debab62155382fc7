// Tells bardiag how each program came to be.
#include <stdlib.h>
#include <unistd.h>

#include "channel.h"

typedef void(CL_CALLBACK *notify_function)(cl_program, void *);

static size_t size_of_info(cl_program program, cl_program_info name) {
  size_t size = 0;
  driver.clGetProgramInfo(program, name, 0, NULL, &size);
  return size;
}

static void *copy_of_info(cl_program program, cl_program_info name) {
  size_t size = size_of_info(program, name);
  void *value = allocate(size + sizeof(void *));
  driver.clGetProgramInfo(program, name, size, value, NULL);
  return value;
}

static cl_device_id first_of(cl_uint count, const cl_device_id *devices) {
  return count && devices ? devices[0] : NULL;
}

// With no device named, a program is built for all of its own.
static void begin_build(const char *message, cl_program program, cl_device_id device) {
  cl_device_id *all = copy_of_info(program, CL_PROGRAM_DEVICES);
  begin(&control, message);
  put_number(&control, (uintptr_t)program);
  give_text(&control, device_name(device ? device : all[0]));
  free(all);
}

// Precedes the driver's build, whose callback may launch kernels, and which takes longer than ours.
static void report_build(cl_program program, cl_device_id device, const char *options,
                         cl_uint header_count, const cl_program *headers, const char **names) {
  begin_build("build", program, device);
  put_text(&control, options);
  give_text(&control, getcwd(NULL, 0));
  put_number(&control, size_of_info(program, CL_PROGRAM_IL) > 1);
  give_text(&control, program_source(program));
  put_number(&control, header_count);
  for (cl_uint i = 0; i < header_count; i++) {
    put_text(&control, names[i]);
    give_text(&control, program_source(headers[i]));
  }
  end(&control);
}

// The answer comes once the headers are copied, after which the program may change them.
static cl_int report_outcome(cl_program program, cl_int status) {
  begin(&control, "outcome");
  put_number(&control, (uintptr_t)program);
  put_number(&control, status == CL_SUCCESS);
  get_number(&control);
  end(&control);
  return status;
}

static void report_binaries(const char *message, cl_program program, size_t count,
                            const size_t *sizes, const unsigned char *const *binaries) {
  begin(&control, message);
  put_number(&control, (uintptr_t)program);
  put_number(&control, count);
  for (size_t i = 0; i < count; i++) put_bytes(&control, binaries[i], sizes[i]);
  end(&control);
}

static cl_int build(cl_program program, cl_uint device_count, const cl_device_id *devices,
                    const char *options, notify_function notify, void *data) {
  if (program) report_build(program, first_of(device_count, devices), options, 0, NULL, NULL);
  cl_int status = driver.clBuildProgram(program, device_count, devices, options, notify, data);
  return report_outcome(program, status);
}

static cl_int compile(cl_program program, cl_uint device_count, const cl_device_id *devices,
                      const char *options, cl_uint header_count, const cl_program *headers,
                      const char **names, notify_function notify, void *data) {
  if (program) {
    cl_uint usable_headers = headers && names ? header_count : 0;
    report_build(program, first_of(device_count, devices), options, usable_headers, headers, names);
  }
  cl_int status = driver.clCompileProgram(program, device_count, devices, options, header_count,
                                          headers, names, notify, data);
  return report_outcome(program, status);
}

static void report_link(cl_program program, cl_device_id device, cl_uint input_count,
                        const cl_program *inputs) {
  begin_build("link", program, device);
  put_number(&control, input_count);
  for (cl_uint i = 0; i < input_count; i++) put_number(&control, (uintptr_t)inputs[i]);
  end(&control);
}

// A link's callback may get the program, and launch its kernels, before the call has returned it.
struct link_callback {
  notify_function notify;
  void *data;
  cl_device_id device;
  cl_uint input_count;
  cl_program inputs[];
};

static void CL_CALLBACK on_linked(cl_program program, void *data) {
  struct link_callback *callback = data;
  if (program) report_link(program, callback->device, callback->input_count, callback->inputs);
  callback->notify(program, callback->data);
  free(callback);
}

static cl_program link_programs(cl_context context, cl_uint device_count,
                                const cl_device_id *devices, const char *options,
                                cl_uint input_count, const cl_program *inputs,
                                notify_function notify, void *data, cl_int *status_out) {
  cl_device_id device = first_of(device_count, devices);
  if (notify && inputs) {
    struct link_callback *callback = allocate(sizeof *callback + input_count * sizeof *inputs);
    *callback = (struct link_callback){
        .notify = notify, .data = data, .device = device, .input_count = input_count};
    for (cl_uint i = 0; i < input_count; i++) callback->inputs[i] = inputs[i];
    notify = on_linked;
    data = callback;
  }
  cl_int status;
  cl_program program = driver.clLinkProgram(context, device_count, devices, options, input_count,
                                            inputs, notify, data, &status);
  if (status == CL_SUCCESS) report_link(program, device, input_count, inputs);
  if (status_out) *status_out = status;
  return program;
}

static cl_program create_with_binary(cl_context context, cl_uint count, const cl_device_id *devices,
                                     const size_t *sizes, const unsigned char **binaries,
                                     cl_int *statuses, cl_int *status) {
  cl_program program =
      driver.clCreateProgramWithBinary(context, count, devices, sizes, binaries, statuses, status);
  if (program) report_binaries("import", program, count, sizes, binaries);
  return program;
}

// A binary that the program takes out may come back from its cache, in this run or a later one.
static cl_int get_info(cl_program program, cl_program_info name, size_t size, void *value,
                       size_t *size_out) {
  cl_int status = driver.clGetProgramInfo(program, name, size, value, size_out);
  if (status == CL_SUCCESS && name == CL_PROGRAM_BINARIES && value) {
    size_t count = size_of_info(program, CL_PROGRAM_DEVICES) / sizeof(cl_device_id);
    size_t *sizes = copy_of_info(program, CL_PROGRAM_BINARY_SIZES);
    size_t room = size / sizeof(unsigned char *);
    report_binaries("export", program, count < room ? count : room, sizes, value);
    free(sizes);
  }
  return status;
}

void intercept_programs(cl_icd_dispatch *layer) {
  layer->clBuildProgram = build;
  layer->clCompileProgram = compile;
  layer->clLinkProgram = link_programs;
  layer->clCreateProgramWithBinary = create_with_binary;
  layer->clGetProgramInfo = get_info;
}
