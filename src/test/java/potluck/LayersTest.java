package potluck;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LayersTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("potluck");

    /** From the top. */
    private static final List<String> LAYERS = List.of(
            "cli browser",
            "games",
            "terminal server",
            "storage api",
            "report",
            "table simulation suggest tally",
            "sheet",
            "odds data setup",
            "experiment",
            "engine",
            "text");

    private static int layer(JavaClass type) {
        String top = type.getPackageName().split("\\.")[1];
        return IntStream.range(0, LAYERS.size())
                .filter(layer -> List.of(LAYERS.get(layer).split(" ")).contains(top))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void importsRunDownwardOnly() {
        assertThat(SOURCE.stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .filteredOn(use -> use.getTargetClass().getPackageName().startsWith("potluck."))
                .isNotEmpty()
                .allMatch(use -> layer(use.getOriginClass()) <= layer(use.getTargetClass()));
        slices().matching("potluck.(*)..").should().beFreeOfCycles().check(SOURCE);

        noClasses()
                .that()
                .resideInAPackage("potluck.server")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("potluck.terminal")
                .check(SOURCE);
    }

    @Test
    void onlyTheListOfGamesKnowsAGame() {
        noClasses()
                .that()
                .resideOutsideOfPackage("potluck.games..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("potluck.games.*")
                .check(SOURCE);
    }

    @Test
    void noFaceAsksWhatShapeAGameHas() {
        noClasses()
                .that()
                .resideInAnyPackage("potluck.cli", "potluck.terminal", "potluck.server", "potluck.api")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("potluck\\.engine\\.(\\w*Race|Contest)")
                .check(SOURCE);
    }

    @Test
    void noGameCanOverrideWhatItsShapeDerives() {
        methods()
                .that()
                .haveNameMatching("start|after|isOver|canTie|goal|rounds|highestScore")
                .and()
                .doNotHaveModifier(JavaModifier.ABSTRACT)
                .and()
                .areDeclaredInClassesThat()
                .haveNameMatching("potluck\\.engine\\.(Rules|\\w*Race|Contest)")
                .should()
                .beFinal()
                .check(SOURCE);
    }

    @Test
    void whatTheBrowserRunsHasNoFilesNetworkOrThreads() {
        noClasses()
                .that()
                .resideOutsideOfPackages("potluck.cli", "potluck.terminal", "potluck.server", "potluck.storage")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "(java\\.(io|nio\\.file|net|util\\.concurrent)|picocli|io\\.javalin|org\\.jline)\\..*")
                .check(SOURCE);
    }
}
