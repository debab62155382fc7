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

static void begin_build(const char *message, cl_program program, const cl_device_id *devices) {
  cl_device_id *all = copy_of_info(program, CL_PROGRAM_DEVICES);
  begin(&control, message);
  put_number(&control, (uintptr_t)program);
  give_text(&control, device_name(devices ? devices[0] : all[0]));
  free(all);
}

// The answer comes once the headers are copied, after which the program may change them.
static void report_build(cl_program program, const cl_device_id *devices, const char *options,
                         cl_uint header_count, const cl_program *headers, const char **names) {
  begin_build("build", program, devices);
  put_text(&control, options);
  give_text(&control, getcwd(NULL, 0));
  put_number(&control, size_of_info(program, CL_PROGRAM_IL) > 1);
  give_text(&control, program_source(program));
  put_number(&control, header_count);
  for (cl_uint i = 0; i < header_count; i++) {
    put_text(&control, names[i]);
    give_text(&control, program_source(headers[i]));
  }
  get_number(&control);
  end(&control);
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
  cl_int status = driver.clBuildProgram(program, device_count, devices, options, notify, data);
  if (status == CL_SUCCESS) report_build(program, devices, options, 0, NULL, NULL);
  return status;
}

static cl_int compile(cl_program program, cl_uint device_count, const cl_device_id *devices,
                      const char *options, cl_uint header_count, const cl_program *headers,
                      const char **names, notify_function notify, void *data) {
  cl_int status = driver.clCompileProgram(program, device_count, devices, options, header_count,
                                          headers, names, notify, data);
  if (status == CL_SUCCESS) report_build(program, devices, options, header_count, headers, names);
  return status;
}

static cl_program link_programs(cl_context context, cl_uint device_count,
                                const cl_device_id *devices, const char *options,
                                cl_uint input_count, const cl_program *inputs,
                                notify_function notify, void *data, cl_int *status_out) {
  cl_int status;
  cl_program program = driver.clLinkProgram(context, device_count, devices, options, input_count,
                                            inputs, notify, data, &status);
  if (status == CL_SUCCESS) {
    begin_build("link", program, devices);
    put_number(&control, input_count);
    for (cl_uint i = 0; i < input_count; i++) put_number(&control, (uintptr_t)inputs[i]);
    end(&control);
  }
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
