package potluck;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("potluck");

    /** Any package that is not named here is a game. */
    private static final String SHARED = "cli|terminal|web|report|table|simulation|data|odds|engine";

    private static final String IN_A_GAME = "potluck\\.(?!(" + SHARED + ")\\.).*";

    @Test
    void importsRunDownwardOnly() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("cli")
                .definedBy("potluck.cli")
                .layer("faces")
                .definedBy("potluck.terminal", "potluck.web")
                .layer("report")
                .definedBy("potluck.report")
                .layer("work")
                .definedBy("potluck.table", "potluck.simulation")
                .layer("sums")
                .definedBy("potluck.odds", "potluck.data")
                .layer("engine")
                .definedBy("potluck.engine")
                .whereLayer("faces")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("report")
                .mayOnlyBeAccessedByLayers("cli", "faces")
                .whereLayer("work")
                .mayOnlyBeAccessedByLayers("cli", "faces", "report")
                .whereLayer("sums")
                .mayOnlyAccessLayers("engine")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(SOURCE);
        slices().matching("potluck.(terminal|web)")
                .should()
                .notDependOnEachOther()
                .check(SOURCE);
    }

    @Test
    void onlyItsPictureKnowsAGame() {
        noClasses()
                .that()
                .haveNameNotMatching(IN_A_GAME)
                .and()
                .haveNameNotMatching("potluck\\.terminal\\.\\w+Picture")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(IN_A_GAME)
                .check(SOURCE);
    }

    @Test
    void rulesAndOddsHaveNoInputOrOutputAndNoFramework() {
        noClasses()
                .that()
                .haveNameMatching(IN_A_GAME)
                .or()
                .resideInAnyPackage("potluck.engine", "potluck.odds")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("(java\\.(io|nio|net)|picocli|io\\.javalin|org\\.jline|com\\.fasterxml"
                        + "|potluck\\.(cli|terminal|web|report|table|simulation|data))\\..*")
                .check(SOURCE);
    }
}
