package dev.gannet.docs;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that architecture.md states. */
class ArchitectureTest {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("jmh_generated"))
            .importPackages("dev.gannet");

    @ParameterizedTest
    @CsvSource({
        "core, core",
        "nn, core",
        "agents, core nn",
        "envs, core",
        "dl4j, core nn",
        "spark, core nn agents envs experiments",
        "experiments, core nn agents envs",
        "planning, core nn agents envs experiments",
        "cli, core nn agents envs experiments planning",
        "bench, core nn agents envs experiments planning",
        "examples, core nn agents envs experiments planning"
    })
    void arrowsPointOneWay(String module, String mayUse) {
        List<String> allowed = List.of((module + " " + mayUse).split(" ", -1));
        noClasses()
                .that()
                .resideInAPackage("dev.gannet." + module + "..")
                .should()
                .dependOnClassesThat(DescribedPredicate.describe(
                        "are in a module other than " + allowed,
                        used -> used.getPackageName().startsWith("dev.gannet.")
                                && !allowed.contains(used.getPackageName().split("\\.", -1)[2])))
                .check(CLASSES);
    }

    @Test
    void theEngineKnowsNothingOfLearningByReward() {
        noClasses()
                .that()
                .resideInAPackage("dev.gannet.nn..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.gannet\\.core\\.(replay\\..*|Agent|Actor|Environment|Step|.*Policy|Trainer)")
                .check(CLASSES);
    }

    @Test
    void thereIsNoStaticMutableState() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }

    @Test
    void nothingIsStoredByJavaSerialization() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ObjectInputStream.class, ObjectOutputStream.class)
                .check(CLASSES);
    }
}
