package org.bardiag.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import org.bardiag.device.OpenClException;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_program;
import org.jspecify.annotations.Nullable;

/** Builds programs on demand, or ahead of it on a second thread. For one caller at a time. */
final class ProgramBuilder {
  /** A program, which exists even if {@code status} is an error. */
  record Result(cl_program program, int status, String log) {}

  private final cl_context context;
  private final cl_device_id device;
  private final List<FutureTask<Result>> ahead = new ArrayList<>();
  private @Nullable Executor background;

  ProgramBuilder(cl_context context, cl_device_id device) {
    this.context = context;
    this.device = device;
  }

  /** Queues a build, and gives the ticket with which to {@link #collect} it. */
  int expect(String source, String options) {
    if (background == null) {
      background =
          Executors.newSingleThreadExecutor(
              job -> new Thread(null, job, "builder", WorkerMain.STACK_BYTES));
    }
    FutureTask<Result> task = new FutureTask<>(() -> build(source, options));
    ahead.add(task);
    background.execute(task);
    return ahead.size() - 1;
  }

  Result collect(int ticket) {
    FutureTask<Result> task = ahead.get(ticket);
    // This jumps the queue, and does nothing if the other thread has begun the task.
    task.run();
    try {
      return task.get();
    } catch (ExecutionException | InterruptedException e) {
      throw e.getCause() instanceof OpenClException failure
          ? failure
          : new IllegalStateException(e);
    }
  }

  Result build(String source, String options) {
    int[] status = {0};
    cl_program program =
        CL.clCreateProgramWithSource(context, 1, new String[] {source}, null, status);
    Errors.check(status[0], "clCreateProgramWithSource");
    int result = CL.clBuildProgram(program, 1, new cl_device_id[] {device}, options, null, null);
    return new Result(program, result, log(program));
  }

  private String log(cl_program program) {
    long[] size = {0};
    CL.clGetProgramBuildInfo(program, device, CL.CL_PROGRAM_BUILD_LOG, 0, null, size);
    byte[] log = new byte[(int) size[0] + 1];
    CL.clGetProgramBuildInfo(
        program, device, CL.CL_PROGRAM_BUILD_LOG, log.length, Pointer.to(log), null);
    return Platforms.text(log);
  }
}
