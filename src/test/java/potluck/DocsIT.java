package potluck;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the examples in the docs. In a "console" block, a line that starts with "$ " is a command, the lines after it are
 * what it prints, and "..." stands for anything. Each page's commands run in order, in a folder of their own.
 */
class DocsIT {
    private static final Pattern BLOCK = Pattern.compile("(?s)```console\n(.*?)```");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)[)#]");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(
                            Stream.of(Path.of("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    static List<Path> pagesWithExamples() throws IOException {
        List<Path> pages = new ArrayList<>();
        for (Path page : pages()) {
            if (BLOCK.matcher(Files.readString(page)).find()) {
                pages.add(page);
            }
        }
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    void examplesPrintWhatTheDocsSay(Path page, @TempDir Path folder) throws Exception {
        Files.createSymbolicLink(folder.resolve("potluck"), Program.PROJECT.resolve("potluck"));
        try (Served server = new Served(folder.resolve("home"), 0)) {
            for (MatchResult block :
                    BLOCK.matcher(Files.readString(page)).results().toList()) {
                for (String example : block.group(1).substring(2).split("(?m)^\\$ ")) {
                    String[] parts = example.split("\n", 2);
                    String command = parts[0].replace("http://127.0.0.1:8080/", server.address());
                    // With pipefail off, as in a reader's shell.
                    Program.Ended ended = new Program(folder).run("set +o pipefail; { " + command + "\n} 2>&1");
                    String printed = ended.out();
                    assertThat(ended.status())
                            .as(page + ": " + parts[0])
                            .isEqualTo(printed.startsWith("potluck: ") ? 2 : 0);
                    assertThat(printed).as(page + ": " + parts[0]).matches(pattern(parts[1]));
                }
            }
        }
    }

    private static String pattern(String shown) {
        return "(?s)"
                + Stream.of(shown.split("(?m)^ *\\.\\.\\.\n|\\.\\.\\.", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*"));
    }

    @Test
    void everyLinkLeadsSomewhereAndTheReadmeListsEveryPage() throws IOException {
        for (Path page : pages()) {
            assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                    .allMatch(Files::exists);
            assertThat("README.md" + Files.readString(Path.of("README.md"))).contains(page.toString());
        }
    }

    @Test
    void everyOptionIsInTheManual() throws IOException {
        String manual = Files.readString(Path.of("docs/commands.md")) + Files.readString(Path.of("docs/rules.md"));
        String manPage =
                Files.readString(Path.of("target/share/man/man1/potluck.1")).replace("\\-", "-");
        assertThat(Pattern.compile("--[a-z-]+").matcher(manPage).results().map(MatchResult::group))
                .isNotEmpty()
                .allSatisfy(option -> assertThat(manual).contains("`" + option));
    }
}
