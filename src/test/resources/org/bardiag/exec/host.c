// A host program with one scenario for each way of using OpenCL. Most kernels pass their barrier as
// often as an argument says, so that the hit count shows which value the check saw.
#define CL_TARGET_OPENCL_VERSION 200
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REPEAT "for (int i = 0; i < n; i++) barrier(CLK_LOCAL_MEM_FENCE);"
#define COUNT "kernel void count(global int *a) { int n = a[0];" REPEAT "a[1] = n; }\n"
#define PLAIN "kernel void plain(global int *a) { a[1] = 9; }\n"

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;
static const size_t GROUP = 64;

static void ok(cl_int status) {
  if (status != CL_SUCCESS) fprintf(stderr, "host: OpenCL error %d\n", status), exit(70);
}

static cl_program from_text(const char *text) {
  return clCreateProgramWithSource(context, 1, &text, NULL, NULL);
}

static cl_program build(const char *text, const char *options) {
  cl_program program = from_text(text);
  ok(clBuildProgram(program, 0, NULL, options, NULL, NULL));
  return program;
}

static cl_mem buffer(int first, cl_mem_flags flags) {
  int data[1024] = {first};
  return clCreateBuffer(context, CL_MEM_COPY_HOST_PTR | flags, sizeof data, data, NULL);
}

static cl_kernel bind(cl_program program, const char *name, cl_mem memory) {
  cl_kernel kernel = clCreateKernel(program, name, NULL);
  ok(clSetKernelArg(kernel, 0, sizeof memory, &memory));
  return kernel;
}

static void launch(cl_kernel kernel) {
  ok(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &GROUP, &GROUP, 0, NULL, NULL));
}

static void run(cl_program program, const char *name, int first) {
  cl_mem memory = buffer(first, 0);
  launch(bind(program, name, memory));
  int result;
  ok(clEnqueueReadBuffer(queue, memory, CL_TRUE, sizeof result, sizeof result, &result, 0, NULL,
                         NULL));
  printf("%d\n", result);
}

static void several(void) {
  cl_program program = build(COUNT PLAIN, "");
  for (int n = 1; n <= 3; n++) run(program, "count", n);
  run(program, "plain", 0);
  const size_t misfit = 7;
  cl_kernel kernel = bind(program, "count", buffer(1, 0));
  printf("%d\n", clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &GROUP, &misfit, 0, NULL, NULL));
  for (int c = getchar(); c != EOF; c = getchar()) putchar(c);
  exit(42);
}

static void segfault(void) {
  puts("before");
  run(build("kernel void split(global int *a) {\n"
            "  local int tile[64];\n"
            "  int id = get_local_id(0);\n"
            "  tile[id] = a[id];\n"
            "  if (id < 32) barrier(CLK_LOCAL_MEM_FENCE);\n"
            "  a[id] = tile[id];\n"
            "}\n",
            ""),
      "split", 0);
  puts("after");
}

static const char *write_header(void) {
  FILE *header = fopen("sync.h", "w");
  fputs("\n#define GUARD(n) if (get_local_id(0) >= n) return; barrier(FENCE)\n", header);
  fclose(header);
  return "#include \"sync.h\"\nkernel void guard(global int *a) { GUARD(a[0]); }";
}

static void header(void) {
  cl_program program = build(write_header(), "-I . -D FENCE=CLK_LOCAL_MEM_FENCE");
  unlink("sync.h");
  for (int n = 64; n > 61; n--) run(program, "guard", n);
}

static void configured(void) {
  run(build("#include <config.h>\n"
            "#if __has_include(<extra.h>)\n"
            "#define EXTRA 10\n"
            "#else\n"
            "#define EXTRA 0\n"
            "#endif\n"
            "kernel void count(global int *a) { int n = BASE + EXTRA + OPTION;" REPEAT
            "a[1] = n; }",
            getenv("OPTIONS")),
      "count", 0);
}

static void user_event(void) {
  queue = clCreateCommandQueue(context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
  cl_mem memory = buffer(1, 0);
  cl_event go = clCreateUserEvent(context, NULL), written;
  int late = 5;
  ok(clEnqueueWriteBuffer(queue, memory, CL_FALSE, 0, sizeof late, &late, 1, &go, &written));
  cl_kernel kernel = bind(build(COUNT, ""), "count", memory);
  ok(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &GROUP, &GROUP, 1, &written, NULL));
  cl_mem other = buffer(2, 0);
  ok(clSetKernelArg(kernel, 0, sizeof other, &other));
  ok(clSetUserEventStatus(go, CL_COMPLETE));
  ok(clFinish(queue));
}

// All the copies are enqueued before the first is made. Queues take turns, after two launches each.
static void burst(cl_command_queue_properties properties, int queue_count) {
  cl_program program = build(COUNT, "");
  cl_command_queue queues[2];
  for (int i = 0; i < 2; i++) queues[i] = clCreateCommandQueue(context, device, properties, NULL);
  cl_event go = clCreateUserEvent(context, NULL);
  for (int n = 1; n <= 8; n++) {
    cl_kernel kernel = bind(program, "count", buffer(n, 0));
    ok(clEnqueueNDRangeKernel(queues[n / 2 % queue_count], kernel, 1, NULL, &GROUP, &GROUP, 1, &go,
                              NULL));
  }
  ok(clSetUserEventStatus(go, CL_COMPLETE));
  for (int i = 0; i < 2; i++) ok(clFinish(queues[i]));
}

static void in_order(void) { burst(0, 1); }
static void two_queues(void) { burst(0, 2); }
static void out_of_order(void) { burst(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, 1); }

static void aliases(void) {
  cl_program program = build(
      "kernel void alias(global int *a, global int *b, global int *c, global int *none) {"
      "  a[256] = 3; barrier(CLK_GLOBAL_MEM_FENCE); int n = b[0] + c[256] + a[0] + !none;" REPEAT
      "}",
      "");
  cl_mem whole = buffer(1, CL_MEM_HOST_NO_ACCESS), parts[2];
  for (size_t i = 0; i < 2; i++) {
    cl_buffer_region region = {.origin = i * 1024, .size = 2048};
    parts[i] = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, NULL);
  }
  cl_kernel kernel = bind(program, "alias", parts[0]);
  ok(clSetKernelArg(kernel, 1, sizeof(cl_mem), &parts[1]));
  ok(clSetKernelArg(kernel, 2, sizeof(cl_mem), &parts[0]));
  ok(clSetKernelArg(kernel, 3, sizeof(cl_mem), NULL));
  launch(kernel);
  ok(clFinish(queue));
}

static void image(void) {
  cl_program program = build(
      "typedef struct { char tag; int extra; } Pair;"
      "kernel void image(read_only image2d_t in, sampler_t s, Pair p, local int *l, float f) {"
      "  int n = read_imagei(in, s, (int2)(9, 1)).x + p.extra + f;" REPEAT "}",
      "");
  cl_image_format format = {CL_RGBA, CL_SIGNED_INT32};
  cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 2, .image_height = 2};
  int pixels[16] = {[12] = 4}, pair[2] = {0, 2};
  float f = 1.5f;
  cl_mem memory = clCreateImage(context, CL_MEM_COPY_HOST_PTR, &format, &shape, pixels, NULL);
  cl_sampler sampler =
      clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE, CL_FILTER_NEAREST, NULL);
  cl_kernel kernel = bind(program, "image", memory);
  ok(clSetKernelArg(kernel, 1, sizeof sampler, &sampler));
  ok(clSetKernelArg(kernel, 2, sizeof pair, pair));
  ok(clSetKernelArg(kernel, 3, 256, NULL));
  ok(clSetKernelArg(kernel, 4, sizeof f, &f));
  launch(kernel);
  ok(clFinish(queue));
}

static void unsized(void) {
  cl_program program = build(
      "kernel void size(global int *a) { barrier(CLK_LOCAL_MEM_FENCE); a[0] = get_local_size(0); }",
      "");
  cl_mem memory = buffer(0, 0);
  size_t global = 6000;
  int size;
  ok(clEnqueueNDRangeKernel(queue, bind(program, "size", memory), 1, NULL, &global, NULL, 0, NULL,
                            NULL));
  ok(clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, sizeof size, &size, 0, NULL, NULL));
  printf("%d\n", size);
}

static void linked(void) {
  cl_program header = from_text("typedef struct { int n; } Job;\nvoid repeat(Job job);\n");
  const char *name = "lib/job.h";
  cl_program units[] = {
      from_text("#include \"lib/job.h\"\nstatic int own(void) { return N; }\n"
                "void repeat(Job job) { int n = job.n * own();" REPEAT "}"),
      from_text("#include \"lib/job.h\"\nstatic int own(void) { return N; }\n"
                "kernel void both(global int *a) { Job job = {a[0] + own()}; repeat(job); }")};
  ok(clCompileProgram(units[0], 0, NULL, "-DN=2", 1, &header, &name, NULL, NULL));
  ok(clCompileProgram(units[1], 0, NULL, "-DN=3", 1, &header, &name, NULL, NULL));
  run(clLinkProgram(context, 0, NULL, "", 2, units, NULL, NULL, NULL), "both", 1);
}

static void CL_CALLBACK run_count(cl_program program, void *first) {
  run(program, "count", *(int *)first);
}

static void callbacks(void) {
  static int counts[] = {4, 5};
  ok(clBuildProgram(from_text(COUNT), 0, NULL, "", run_count, &counts[0]));
  cl_program unit = from_text(COUNT);
  ok(clCompileProgram(unit, 0, NULL, "", 0, NULL, NULL, NULL, NULL));
  clLinkProgram(context, 0, NULL, "", 1, &unit, run_count, &counts[1], NULL);
}

// The driver refuses to build a program again while it has a kernel.
static void rebuilt(void) {
  cl_program program = from_text("kernel void count(global int *a) { int n = N;" REPEAT "}");
  if (clBuildProgram(program, 0, NULL, "-DN=;;-", NULL, NULL) == CL_SUCCESS) exit(71);
  ok(clBuildProgram(program, 0, NULL, "-DN=2", NULL, NULL));
  cl_kernel kernel = bind(program, "count", buffer(0, 0));
  if (clBuildProgram(program, 0, NULL, "-DN=3", NULL, NULL) == CL_SUCCESS) exit(71);
  if (clBuildProgram(NULL, 0, NULL, "", NULL, NULL) != CL_INVALID_PROGRAM) exit(71);
  launch(kernel);
  ok(clFinish(queue));
}

static void cached(void) {
  static unsigned char bytes[1 << 22];
  unsigned char *binary = bytes;
  size_t size;
  if (access("cache.bin", F_OK) != 0) {
    cl_program program = build(COUNT, "");
    ok(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    ok(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
    FILE *cache = fopen("cache.bin", "w");
    fwrite(bytes, 1, size, cache);
    fclose(cache);
  }
  size = fread(bytes, 1, sizeof bytes, fopen("cache.bin", "r"));
  cl_program program = clCreateProgramWithBinary(context, 1, &device, &size,
                                                 (const unsigned char **)&binary, NULL, NULL);
  ok(clBuildProgram(program, 0, NULL, "", NULL, NULL));
  run(program, "count", 6);
}

static void svm(void) {
  cl_kernel kernel = clCreateKernel(build(COUNT, ""), "count", NULL);
  int *shared = clSVMAlloc(context, CL_MEM_READ_WRITE, 64, 0);
  shared[0] = 1;
  ok(clSetKernelArgSVMPointer(kernel, 0, shared));
  launch(kernel);
  ok(clFinish(queue));
}

static void *run_often(void *program) {
  for (int i = 0; i < 10; i++) run(program, "count", 2);
  return NULL;
}

static void threads(void) {
  cl_program program = build(COUNT, "");
  pthread_t all[4];
  for (int i = 0; i < 4; i++) pthread_create(&all[i], NULL, run_often, program);
  for (int i = 0; i < 4; i++) pthread_join(all[i], NULL);
}

static void impatient(void) { launch(bind(build(COUNT, ""), "count", buffer(3, 0))); }

static void run_at_exit(void) { run(build(COUNT, ""), "count", 2); }

// Handlers run in reverse order, so this one runs after the layer's.
static void parting(void) {
  run(build(PLAIN, ""), "plain", 0);
  atexit(run_at_exit);
  run(build(COUNT, ""), "count", 1);
}

static void plain(void) { run(build(PLAIN, ""), "plain", 0); }

static void crash(void) {
  run(build(COUNT, ""), "count", 1);
  plain();
  signal(SIGSEGV, SIG_DFL);
  raise(SIGSEGV);
}

static void hang(void) {
  run(build(COUNT, ""), "count", 1);
  fflush(stdout);
  pause();
}

int main(int count, char **words) {
  cl_platform_id platform;
  ok(clGetPlatformIDs(1, &platform, NULL));
  ok(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  queue = clCreateCommandQueue(context, device, 0, NULL);
#define SCENARIO(name) \
  if (strcmp(words[i], #name) == 0) name()
  for (int i = 1; i < count; i++) {
    SCENARIO(several);
    SCENARIO(segfault);
    SCENARIO(header);
    SCENARIO(configured);
    SCENARIO(user_event);
    SCENARIO(in_order);
    SCENARIO(two_queues);
    SCENARIO(out_of_order);
    SCENARIO(aliases);
    SCENARIO(image);
    SCENARIO(unsized);
    SCENARIO(linked);
    SCENARIO(callbacks);
    SCENARIO(rebuilt);
    SCENARIO(cached);
    SCENARIO(parting);
    SCENARIO(svm);
    SCENARIO(threads);
    SCENARIO(impatient);
    SCENARIO(plain);
    SCENARIO(crash);
    SCENARIO(hang);
  }
  return 0;
}
