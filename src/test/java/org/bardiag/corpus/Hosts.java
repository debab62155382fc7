package org.bardiag.corpus;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bardiag.preprocess.BuildOptions;
import org.bardiag.source.SourceFile;

/** The options and concatenations with which each package's host program builds its files. */
final class Hosts {
  /**
   * LOCAL_MEM_TYPE=1 selects the code that keeps tables in local memory, behind barriers. The
   * optimiser would take hours over these files, and has no say in whether they build.
   */
  private static final String HASHCAT =
      "-w -cl-opt-disable -I. -DKERNEL_STATIC -DINCLUDE_PATH=. -DXM2S(x)=#x -DM2S(x)=XM2S(x) -DLOCAL_MEM_TYPE=1"
          + " -DVENDOR_ID=64 -DDEVICE_TYPE=2 -DVECT_SIZE=1 -DATTACK_EXEC=11 -DATTACK_MODE=0"
          + " -DDGST_R0=0 -DDGST_R1=1 -DDGST_R2=2 -DDGST_R3=3 -DDGST_ELEM=4 -DDESCRYPT_SALT=1"
          + " -DFIXED_LOCAL_SIZE=8 -DFIXED_LOCAL_SIZE_COMP=8 -DSCRYPT_N=1024 -DSCRYPT_R=1"
          + " -DSCRYPT_P=1 -DSCRYPT_TMTO=1 -DSCRYPT_TMP_ELEM=8";

  private static final String SILX =
      "-DNIMAGE=4096 -DNBINS=100 -DBINS=100 -DNLUT=8 -DON_CPU=0 -DWORKGROUP_SIZE=32 -DEPS=1e-6f"
          + " -DPOS_SIZE=32768 -DSIZE=4096 -DNB_COLOR=1 -DIMAGE_WIDTH=64 -DDTYPE=float"
          + " -DIDX_DTYPE=int -DIMAGE_DIMS=3 -DFILTER_DIMS=1";

  /** The files that silx or pyFAI puts in front of a file. */
  private static final Map<String, List<String>> PRECEDED_BY =
      Map.of(
          "medfilt.cl", List.of("bitonic.cl"),
          "statistics.cl", List.of("doubleword.cl"),
          "ocl_azim_CSR.cl", List.of("doubleword.cl", "preprocess.cl"),
          "ocl_azim_LUT.cl", List.of("doubleword.cl", "preprocess.cl"),
          "ocl_histo.cl", List.of("deactivate_atomic64.cl", "doubleword.cl", "preprocess.cl"),
          "separate.cl", List.of("doubleword.cl", "bitonic.cl"),
          "sigma_clip.cl", List.of("doubleword.cl", "bitonic.cl"),
          "peak_finder.cl", List.of("doubleword.cl", "preprocess.cl", "ocl_azim_CSR.cl"),
          "peakfinder8.cl",
              List.of("doubleword.cl", "preprocess.cl", "ocl_azim_CSR.cl", "peak_finder.cl"));

  private Hosts() {}

  static Unit darktable(Path file) {
    return unit(SourceFile.read(file), "-w -cl-fast-relaxed-math -DUNKNOWN=1 -I.");
  }

  static Unit hashcat(Path file) {
    Matcher name = Pattern.compile("m0*(\\d+)(?:_a(\\d))?-.*").matcher(file.getFileName() + "");
    String more = "";
    if (name.matches()) {
      String attack = name.group(2) == null ? "0" : name.group(2);
      more = " -DKERN_TYPE=" + name.group(1) + " -DATTACK_KERN=" + attack;
    }
    if (file.getFileName().toString().startsWith("inc_")) {
      // A library is only ever included, after those that all kernels start with.
      more =
          Stream.of("inc_vendor.h", "inc_types.h", "inc_platform.cl", "inc_common.cl")
              .takeWhile(earlier -> !file.endsWith(earlier))
              .map(earlier -> " -include " + earlier)
              .collect(Collectors.joining());
    }
    return unit(SourceFile.read(file), HASHCAT + more);
  }

  /** A test's settings stand in its first comment, or in a file that holds or names the source. */
  static Unit piglit(Path file) {
    SourceFile source = SourceFile.read(file);
    String test = source.text();
    if (file.toString().endsWith(".program_test")) {
      String named = setting(test, "program_source_file");
      Matcher inline = Pattern.compile("(?ms)^\\[program source]$(.*?)(?:^\\[|\\z)").matcher(test);
      source =
          named.isEmpty()
              ? new SourceFile(file, inline.find() ? inline.group(1) : "")
              : SourceFile.read(file.resolveSibling(named));
    }
    String standard = setting(test, "clc_version_min").equals("20") ? "-cl-std=CL2.0 " : "";
    return unit(source, standard + setting(test, "build_options"));
  }

  /** Both silx and pyFAI join files and drop their includes. pyFAI borrows from silx. */
  static Unit silx(Path file, List<Path> silxFiles) {
    StringBuilder text = new StringBuilder();
    for (String name : PRECEDED_BY.getOrDefault(file.getFileName().toString(), List.of())) {
      Path own = file.resolveSibling(name);
      Path borrowed = silxFiles.stream().filter(f -> f.endsWith(name)).findFirst().orElse(own);
      text.append(SourceFile.read(own.toFile().exists() ? own : borrowed).text()).append('\n');
    }
    text.append("#line 1\n").append(SourceFile.read(file).text());
    return unit(new SourceFile(file, text.toString().replaceAll("(?m)^#include .*", "")), SILX);
  }

  private static String setting(String test, String key) {
    Matcher value = Pattern.compile("(?m)^[ \\t]*" + key + "[ \\t]*:([^#\\n]*)").matcher(test);
    return value.find() ? value.group(1).strip() : "";
  }

  private static Unit unit(SourceFile source, String options) {
    return new Unit(source, BuildOptions.parse(options, source.path().getParent()));
  }
}
