package org.bardiag.exec;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bardiag.report.LaunchReport;
import org.bardiag.source.SourceFile;
import org.bardiag.spec.Json;
import org.bardiag.spec.LaunchSpec;
import org.bardiag.spec.SpecWriter;
import org.bardiag.types.Signature;

/** Saves a launch as a folder that needs nothing outside itself. */
final class SavedLaunch {
  private static final String SPEC = "spec.json";

  private SavedLaunch() {}

  /** Saves the launch below {@code captures}; the report that results points there. */
  static LaunchReport save(
      LaunchReport report, KernelPlan.Checked plan, LaunchSpec spec, Path captures) {
    Path folder = null;
    try {
      folder = newFolder(captures, plan.kernel());
      Path source = folder.resolve(plan.sources().fileName());
      plan.sources().writeTo(folder);
      LaunchSpec saved =
          spec.withSource(source)
              .withOptions(plan.sources().optionsAt(folder))
              .withArguments(moveFiles(spec, plan.signature(), folder));
      Folders.write(folder.resolve(SPEC), SpecWriter.write(saved, plan.signature(), folder));
      return new Renaming(spec.source().toString(), source.toString())
          .of(report)
          .withNote("the launch is saved; to repeat it: bardiag run " + folder.resolve(SPEC));
    } catch (IOException e) {
      if (folder != null) {
        Folders.delete(folder);
      }
      String cause =
          e instanceof FileAlreadyExistsException ? "it is not a folder" : SourceFile.describe(e);
      return report.withNote(
          "cannot save the launch in "
              + captures
              + ": "
              + cause
              + "; choose a folder with --captures");
    }
  }

  private static Path newFolder(Path captures, String kernel) throws IOException {
    if (!Files.isDirectory(captures)) {
      Files.createDirectories(captures, Folders.PRIVATE);
    }
    for (int number = 1; ; number++) {
      try {
        return Files.createDirectory(captures.resolve(kernel + "-" + number), Folders.PRIVATE);
      } catch (FileAlreadyExistsException e) {
        // An earlier capture keeps its folder.
      }
    }
  }

  private static Json moveFiles(LaunchSpec spec, Signature signature, Path folder)
      throws IOException {
    List<Json> arguments = new ArrayList<>();
    for (Json argument : spec.arguments(signature)) {
      Json file = argument.get("file");
      if (file == null) {
        arguments.add(argument);
      } else {
        Path moved = folder.resolve(signature.parameters().get(arguments.size()).name() + ".bin");
        Folders.makePrivate(Files.move(Path.of(file.text()), moved));
        arguments.add(argument.with("file", Json.string(moved.toString())));
      }
    }
    return Json.array(arguments);
  }
}
