package org.bardiag.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.bardiag.reduce.Reproducer;
import org.bardiag.render.Printable;
import org.bardiag.render.Words;
import org.bardiag.source.InputException;
import org.jspecify.annotations.Nullable;

/** The folder of {@code reduce --into}. Ctrl-C waits until its files agree with each other. */
final class ReproducerFolder implements AutoCloseable {
  private static final String SOURCE = "kernel.cl";
  private static final String SPEC = "spec.json";

  private final Path folder;
  private final List<Path> inputs;
  private final boolean force;
  private final Consumer<String> log;
  private final Set<String> written = new HashSet<>();
  private @Nullable Reproducer saved;
  private boolean closed;

  ReproducerFolder(Path folder, List<Path> inputs, boolean force, Consumer<String> log) {
    this.folder = folder;
    this.inputs = inputs;
    this.force = force;
    this.log = log;
    OutputFile.requireFolder(folder);
    file(SOURCE);
    file(SPEC);
    Runtime.getRuntime().addShutdownHook(new Thread(this::interrupt));
  }

  private OutputFile file(String name) {
    Path path = folder.resolve(name);
    OutputFile file = new OutputFile(path);
    file.spare(inputs);
    if (!force && !written.contains(name) && Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      throw new InputException(path + " exists; choose another folder, or replace it with --force");
    }
    return file;
  }

  synchronized void save(Reproducer reproducer) {
    if (closed) {
      return;
    }
    Set<String> needed = new HashSet<>(reproducer.data().keySet());
    reproducer
        .data()
        .forEach(
            (name, source) -> {
              if (!written.contains(name)) {
                write(name, out -> Files.copy(source, out));
              }
            });
    write(SOURCE, out -> out.write(reproducer.source().getBytes(StandardCharsets.UTF_8)));
    needed.add(SOURCE);
    String spec = reproducer.spec();
    if (spec != null) {
      write(SPEC, out -> out.write(spec.getBytes(StandardCharsets.UTF_8)));
      needed.add(SPEC);
    }
    written.removeIf(name -> !needed.contains(name) && folder.resolve(name).toFile().delete());
    if (saved == null || saved.lines() != reproducer.lines()) {
      log.accept("reduce: " + Words.count(reproducer.lines(), "line") + "\n");
    }
    saved = reproducer;
  }

  private void write(String name, OutputFile.Content content) {
    file(name).write(content);
    written.add(name);
  }

  private synchronized void interrupt() {
    if (!closed && saved != null) {
      log.accept(
          "stopped; the best result so far is "
              + Printable.line(folder.resolve(SOURCE).toString())
              + "\n");
    }
    closed = true;
  }

  @Override
  public synchronized void close() {
    closed = true;
  }
}
