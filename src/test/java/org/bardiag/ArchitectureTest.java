package org.bardiag;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.bardiag.cli.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final String ROOT = "org.bardiag";

  /** A package may use only those before it. The empty name is the public API's package. */
  private static final List<String> LAYERS =
      List.of(
          "source",
          "cache",
          "types",
          "launch",
          "report",
          "preprocess",
          "syntax",
          "analysis",
          "flow",
          "uniformity",
          "rewrite",
          "diagnose",
          "spec",
          "device",
          "worker",
          "render",
          "check",
          "sweep",
          "survey",
          "suite",
          "",
          "junit",
          "exec",
          "reduce",
          "cli");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importUrl(Main.class.getProtectionDomain().getCodeSource().getLocation());

  @Test
  void dependenciesPointOneWay() {
    Set<String> faults = new TreeSet<>();
    for (JavaClass user : PRODUCT) {
      int layer = layerOf(user);
      if (layer < 0) {
        faults.add(user.getPackageName() + " has no place in LAYERS");
        continue;
      }
      for (Dependency use : user.getDirectDependenciesFromSelf()) {
        JavaClass used = use.getTargetClass().getBaseComponentType();
        if (used.getPackageName().startsWith(ROOT) && layerOf(used) > layer) {
          faults.add(user.getName() + " uses " + used.getName());
        }
      }
    }
    assertEquals(Set.of(), faults);
  }

  @ParameterizedTest
  @CsvSource({
    "org.jocl, worker",
    "org.antlr, syntax",
    "org.junit, junit",
    "org.apache.commons.cli, cli"
  })
  void aLibraryStaysInItsPackage(String library, String owner) {
    noClasses()
        .that()
        .resideOutsideOfPackage(ROOT + "." + owner + "..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library + "..")
        .check(PRODUCT);
  }

  private static int layerOf(JavaClass type) {
    String[] parts = type.getPackageName().split("\\.");
    return LAYERS.indexOf(parts.length > 2 ? parts[2] : "");
  }
}
