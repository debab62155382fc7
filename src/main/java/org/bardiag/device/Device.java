package org.bardiag.device;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bardiag.device.Protocol.Request;
import org.bardiag.launch.Argument;
import org.bardiag.launch.Contents;
import org.bardiag.types.Grid;

/**
 * A device, opened in a worker of its own, for one thread at a time. A launch is {@link #prepare},
 * {@link #setArguments}, then {@link #run}; its buffers can be read until the next is prepared. Any
 * method may throw {@link OpenClException} or {@link WorkerLostException}.
 */
public final class Device implements AutoCloseable {
  /** An argument, and the parameter that it is for. */
  public record Slot(int index, String name, Argument argument) {}

  /** The system property that holds one more option for the worker's JVM. */
  public static final String WORKER_OPTION = "bardiag.workerOption";

  /** Small enough to stay in the CPU's cache between the generator and the socket. */
  private static final int PIECE_BYTES = 128 << 10;

  private final Connection connection;
  private final DeviceInfo info;
  private final ByteBuffer piece = ByteBuffer.allocateDirect(PIECE_BYTES);
  private final Map<Integer, Map<String, KernelNeeds>> needs = new HashMap<>();
  private final Map<List<String>, Integer> expected = new HashMap<>();
  private boolean isUsed;

  private Device(Connection connection, DeviceInfo info) {
    this.connection = connection;
    this.info = info;
  }

  /**
   * The devices of all platforms; at least one.
   *
   * @param output gets whatever the drivers print
   */
  public static List<DeviceInfo> list(Duration timeout, OutputStream output) {
    try (Discovery discovery = new Discovery(timeout, output, Map.of())) {
      return discovery.find();
    }
  }

  /**
   * Opens the first device that the selector chooses.
   *
   * @param timeout the limit for each build, launch or other step
   * @param output gets whatever the driver and the kernels print
   */
  public static Device open(DeviceSelector selector, Duration timeout, OutputStream output) {
    return open(selector, timeout, output, Map.of());
  }

  /** Opens a device whose driver gets some more environment variables. */
  public static Device open(
      DeviceSelector selector,
      Duration timeout,
      OutputStream output,
      Map<String, String> variables) {
    try (Discovery discovery = new Discovery(timeout, output, variables)) {
      DeviceInfo info = selector.select(discovery.find()).get(0);
      return new Device(discovery.open(info), info);
    }
  }

  public DeviceInfo info() {
    return info;
  }

  /** False after a crash, a time-out or {@link #close}. */
  public boolean isAlive() {
    return connection.isAlive();
  }

  /**
   * Whether a crash may be the fault of other work: a kernel that has run, or a background build.
   */
  public boolean isUsed() {
    return isUsed;
  }

  /** Builds a program, which messages call {@code what}. A failure is a result too. */
  public Build build(String source, List<String> options, String what) {
    String flags = String.join(" ", options);
    Integer ticket = expected.remove(List.of(source, flags));
    try {
      if (ticket == null) {
        connection.request(Request.BUILD, "building " + what).putString(source).putString(flags);
      } else {
        connection.request(Request.COLLECT, "building " + what).putInt(ticket);
      }
      Wire wire = connection.reply();
      return new Build(wire.getInt(), wire.getString(), wire.getString());
    } catch (IOException e) {
      throw connection.lost();
    }
  }

  /** Starts a build in the background, which makes a later {@link #build} of the same quicker. */
  public void expectBuild(String source, List<String> options) {
    isUsed = true;
    String flags = String.join(" ", options);
    try {
      connection.request(Request.EXPECT, "queuing a build").putString(source).putString(flags);
      expected.put(List.of(source, flags), connection.reply().getInt());
    } catch (IOException e) {
      throw connection.lost();
    }
  }

  /** Frees a program. */
  public void release(Build build) {
    needs.remove(build.program());
    try {
      connection.request(Request.RELEASE, "freeing a program").putInt(build.program());
      connection.reply();
    } catch (IOException e) {
      throw connection.lost();
    }
  }

  public KernelNeeds needs(Build build, String kernel) {
    return needs
        .computeIfAbsent(build.program(), program -> new HashMap<>())
        .computeIfAbsent(kernel, name -> askNeeds(build, name));
  }

  private KernelNeeds askNeeds(Build build, String kernel) {
    try {
      Wire wire = connection.request(Request.DESCRIBE, "asking for the kernel's limits");
      wire.putInt(build.program()).putString(kernel);
      connection.reply();
      return new KernelNeeds(wire.getLong(), wire.getLong());
    } catch (IOException e) {
      throw connection.lost();
    }
  }

  /** Begins a launch, and frees the buffers of the last one. */
  public void prepare(Build build, String kernel) {
    try {
      Wire wire = connection.request(Request.PREPARE, "creating the kernel");
      wire.putInt(build.program()).putString(kernel);
      connection.reply();
    } catch (IOException e) {
      throw connection.lost();
    }
  }

  public void setArgument(int index, String name, Argument argument) {
    setArguments(List.of(new Slot(index, name, argument)));
  }

  /** Sets arguments in order, up to the first that fails. A shared buffer must follow its owner. */
  public void setArguments(List<Slot> slots) {
    try {
      Wire wire = connection.request(Request.ARGUMENTS, "setting the kernel's arguments");
      wire.putInt(slots.size());
      for (Slot slot : slots) {
        Protocol.putArgument(wire.putInt(slot.index()), slot.argument());
        if (slot.argument().contents() instanceof Contents.Generated generated) {
          send(wire, generated);
        }
      }
      int accepted = connection.reply().getInt();
      if (accepted < slots.size()) {
        String name = slots.get(accepted).name();
        throw new OpenClException(
            wire.getString(), wire.getString() + " while setting argument '" + name + "'", name);
      }
    } catch (IOException e) {
      throw connection.lost();
    }
  }

  /** Overwrites a small part of a buffer argument. */
  public void write(int index, long offset, ByteBuffer bytes) {
    try {
      Wire wire = connection.request(Request.WRITE, "writing a buffer");
      wire.putInt(index).putLong(offset).putBytes(bytes);
      connection.reply();
    } catch (IOException e) {
      throw connection.lost();
    }
  }

  /** Runs the prepared kernel, which messages call {@code what}; gives its profiled nanoseconds. */
  public long run(Grid grid, String what) {
    isUsed = true;
    try {
      Wire wire = connection.request(Request.RUN, "running " + what);
      wire.putLongs(grid.global()).putLongs(grid.local()).putLongs(grid.offset());
      return connection.reply().getLong();
    } catch (IOException e) {
      throw connection.lost();
    }
  }

  /** Fills what remains of {@code target} from a buffer or image argument. */
  public void read(int index, long offset, ByteBuffer target) {
    try {
      for (long next = offset; target.hasRemaining(); ) {
        int length = Math.min(target.remaining(), Protocol.MAX_READ_BYTES);
        Wire wire = connection.request(Request.READ, "reading a buffer");
        wire.putInt(index).putLong(next).putInt(length);
        connection.reply().getRaw(target.slice(target.position(), length));
        target.position(target.position() + length);
        next += length;
      }
    } catch (IOException e) {
      throw connection.lost();
    }
  }

  @Override
  public void close() {
    connection.close();
  }

  private void send(Wire wire, Contents.Generated generated) throws IOException {
    for (long offset = 0; offset < generated.bytes(); offset += PIECE_BYTES) {
      int length = (int) Math.min(PIECE_BYTES, generated.bytes() - offset);
      try {
        generated.generator().fill(offset, piece.slice(0, length).order(ByteOrder.LITTLE_ENDIAN));
      } catch (RuntimeException e) {
        // The worker waits for bytes that will never come.
        close();
        throw e;
      }
      wire.putRaw(piece.slice(0, length));
      connection.madeProgress();
    }
  }
}
