package org.bardiag.exec;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.bardiag.device.ScratchFolder;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.InconclusiveException;

/** The private temporary folder of one run: its socket, the layer, and launches on their way. */
final class Workspace implements AutoCloseable {
  private static final String LAYER = "libbardiag-capture.so";

  private final ScratchFolder folder = ScratchFolder.choose();
  private final Map<String, Path> stored = new HashMap<>();
  private int names;
  private boolean closed;

  /** Makes the folder and unpacks the layer into it. */
  synchronized void create() throws IOException {
    try (InputStream library = Workspace.class.getResourceAsStream(LAYER)) {
      if (library == null) {
        throw new InconclusiveException(
            "this copy of bardiag was built without the capture layer, which needs Linux, gcc and"
                + " the OpenCL headers; scripts/setup installs them, and the next build adds it");
      }
      requireOpen();
      folder.create();
      Files.copy(library, layer());
    }
  }

  Path layer() {
    return folder.path().resolve(LAYER);
  }

  Path socket() {
    return folder.socket();
  }

  /** A path that nothing has yet. */
  synchronized Path newName() throws IOException {
    requireOpen();
    return folder.path().resolve(Integer.toString(++names));
  }

  synchronized Path newFolder() throws IOException {
    return Files.createDirectory(newName());
  }

  /** The options that build these sources, whose headers are written here if need be. */
  synchronized BuildOptions optionsOf(Sources sources) throws IOException {
    if (sources.options().includeDirectories().isEmpty()) {
      return sources.options();
    }
    Path target = stored.get(sources.key());
    if (target == null) {
      target = newFolder();
      sources.writeTo(target);
      stored.put(sources.key(), target);
    }
    return sources.optionsAt(target);
  }

  @Override
  public synchronized void close() {
    closed = true;
    Folders.delete(folder.path());
  }

  private void requireOpen() throws IOException {
    if (closed) {
      throw new IOException("bardiag is ending");
    }
  }
}
