package dev.lightloom;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import jakarta.persistence.Entity;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.web.bind.annotation.RestController;

/** Enforces the table of packages in docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.lightloom");

    /** What each capability may use, and through it whatever that may use. */
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            entry("refusal", List.of()),
            entry("platform", List.of()),
            entry("console", List.of()),
            entry("fabric", List.of()),
            entry("traffic", List.of()),
            entry("graph", List.of()),
            entry("optical", List.of()),
            entry("gpu", List.of()),
            entry("partition", List.of("graph", "traffic")),
            entry("routing", List.of("fabric", "traffic")),
            entry("search", List.of("routing", "partition")),
            entry("rehearsal", List.of("routing", "partition")),
            entry("rewiring", List.of("routing", "optical")),
            entry("exchange", List.of("search", "rehearsal", "rewiring", "gpu")),
            entry("demo", List.of("search", "rehearsal", "rewiring", "gpu")));

    private static final String[] SHELL = {
        "..api..",
        "..service..",
        "..store..",
        "..transport..",
        "dev.lightloom.platform..",
        "dev.lightloom.demo..",
        "dev.lightloom"
    };

    @Test
    void capabilitiesUseOnlyWhatTheTableAllows() {
        Set<String> present = CLASSES.stream().map(ArchitectureTest::capability).collect(Collectors.toSet());
        present.remove("");
        assertThat(MAY_USE.keySet()).containsAll(present);
        for (String capability : present) {
            String[] allowed = Stream.concat(reach(capability), Stream.of("refusal", "platform"))
                    .map(name -> "dev.lightloom." + name + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("dev.lightloom." + capability + "..")
                    .should()
                    .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("dev.lightloom..")
                            .and(JavaClass.Predicates.resideOutsideOfPackages(allowed)))
                    .check(CLASSES);
        }
    }

    @Test
    void theCoreIsPlainJava() {
        noClasses()
                .that()
                .resideOutsideOfPackages(SHELL)
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                "org.springframework..",
                                "jakarta..",
                                "org.hibernate..",
                                "java.sql..",
                                "java.net..",
                                "org.apache.sshd..")
                        .or(JavaClass.Predicates.resideInAPackage("dev.lightloom..")
                                .and(JavaClass.Predicates.resideInAnyPackage(SHELL))))
                .check(CLASSES);
    }

    @Test
    void controllersAndEntitiesStayInTheirLayers() {
        classes()
                .that()
                .areAnnotatedWith(RestController.class)
                .should()
                .resideInAPackage("..api..")
                .allowEmptyShould(true)
                .check(CLASSES);
        classes()
                .that()
                .areAnnotatedWith(Entity.class)
                .should()
                .resideInAnyPackage("..store..", "..platform..")
                .check(CLASSES);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.lightloom.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    private static String capability(JavaClass type) {
        return type.getPackageName().replaceFirst("dev\\.lightloom\\.?(\\w*).*", "$1");
    }

    private static Stream<String> reach(String capability) {
        return Stream.concat(
                Stream.of(capability), MAY_USE.get(capability).stream().flatMap(ArchitectureTest::reach));
    }
}
