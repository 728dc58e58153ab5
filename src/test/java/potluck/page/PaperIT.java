package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.Select;
import potluck.Samples;

/** Worksheets and keys as PDFs, in a wide font, and the ways as the projector and the key draw them. */
class PaperIT extends PageTest {
    /** As narrow as A4 and as short as Letter, so that what fits here fits both. */
    private static final double[] INCHES = {8.27, 11};

    private static final int PIXELS_BETWEEN_MARGINS = 688;

    /** Spanish has the longer headings, and English the longer sides of a coin. */
    private static final List<String> HARD_LESSONS = """
        steps=spinner strawberry milkshake:2,chocolate ice cream,vanilla then spinner waffle cone,paper cup
        steps=bag Donaudampfschifffahrt:2,Schokoladenpudding:3 x3&event=same&students=3
        steps=bag Maximiliana Featherstone:1,Wolfgang Amadeus Mozart:1 x4&students=3
        spinner=1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,100&students=3
        students=3&steps=spinner Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch:2,a long weekend at the seaside with all of my cousins and their dog if it does not rain on Friday:1 then coin
        game=cherry-o&students=60&trials=1000
        steps=coin x20&how-many=heads&event=10&students=3
        steps=die x19&by=total&event=even&students=1
        steps=bag heart:13,other:39 x5 without replacement&how-many=heart&students=3
        steps=coin x3&event=heads%2Bheads%2Bheads&lang=en
        steps=spinner red,blue,green then coin x2&lang=en
        """.lines().toList();

    private static final String PICTURES_OVER_KEYS = """
        const boxes = (css) => [...document.querySelectorAll(css)].map((each) => each.getBoundingClientRect());
        const isCovered = (key) => boxes('.paper .picture').some((picture) => overlap(picture, key));
        const covered = boxes('.paper .key li').some(isCovered) ? ['A picture lies over a key'] : [];
        """;

    private final List<String> found = new ArrayList<>();

    /** Without loading the page again, which would take most of the time. */
    private void go(String address, String css) {
        browser.script("document.querySelector('main').replaceChildren(); history.pushState(null, '', `" + address
                + "`); dispatchEvent(new Event('popstate'))");
        browser.find(css);
    }

    private List<String> openShelf(String language) {
        browser.open(server.address() + "lesson?view=shelf&seed=7&lang=" + language);
        browser.find("#shelf");
        List<String> links = browser.all("#shelf li:not(:last-child) a").stream()
                .map(link -> link.getDomAttribute("href"))
                .toList();
        browser.script("document.documentElement.style.fontFamily = `Verdana, 'DejaVu Sans'`");
        browser.devTools("Emulation.setEmulatedMedia", Map.of("media", "print"));
        browser.resize(PIXELS_BETWEEN_MARGINS, 900);
        return links;
    }

    /** Notes what is wrong with it, and returns its number of pages. */
    private int print(String address) throws IOException {
        go(address, ".paper");
        String finder =
                Files.readString(Path.of("src/test/page/layout-faults.js")).replace("export ", "");
        List<?> ofLayout =
                (List<?>) browser.script(finder + PICTURES_OVER_KEYS + "return [...layoutFaults(), ...covered]");
        String text = browser.script("return document.querySelector('.paper').innerText")
                .toString();
        Printout printout = Printout.of(browser.print(INCHES[0], INCHES[1]));
        ofLayout.forEach(fault -> found.add(address + ": " + fault));
        printout.faults(text).forEach(fault -> found.add(address + ": " + fault));
        return printout.pages();
    }

    private void assertIn(String language) {
        if (language.equals("es")) {
            Spanish.assertNoEnglish(browser);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es"})
    void theWholeShelfPrintsWithEachWorksheetOnOneSideOrWithItsQuestionsOverleaf(String language) throws IOException {
        List<String> lessons = openShelf(language);
        assertThat(lessons).hasSizeGreaterThan(16);
        for (String lesson : lessons) {
            int sides = print(lesson + "&view=worksheet");
            assertIn(language);
            int trees = browser.all(".to-draw").size();
            assertThat(sides).as(lesson).isEqualTo(1 + browser.all(".overleaf").size());
            assertThat(print(lesson + "&view=key")).as(lesson).isLessThanOrEqualTo(2);
            assertIn(language);
            assertThat(browser.all(".paper .tree")).as(lesson).hasSize(trees);
        }
        assertThat(found).isEmpty();
    }

    @Test
    void longLabelsAndLargeExperimentsPrintWhole() throws IOException {
        openShelf("es");
        for (String lesson : HARD_LESSONS) {
            print("/lesson?seed=7&view=worksheet&" + lesson);
            print("/lesson?seed=7&view=key&" + lesson);
        }
        // Only words that are too long for their place may be broken.
        assertThat(found).allMatch(fault -> fault.matches(".*: \"\\S{18,}\" is broken"));
    }

    @Test
    void whatIsTooSmallOrOffThePaperIsSeen() throws IOException {
        browser.open("""
            data:text/html,<style>@page { margin: 0 }</style>\
            <p style="margin: 1in; font-size: 8.5pt">tiny</p><p style="margin: 1in">fine</p><p style="margin: 0">a</p>""");
        assertThat(Printout.of(browser.print(INCHES[0], INCHES[1])).faults("tiny fine a 7"))
                .containsExactly("Under 9 pt: tiny", "Off the paper: a", "Missing: 7");
    }

    @Test
    void theTheoryFillsAProjectorUnderAHeadlineAsLargeAsTheCounts() {
        openShelf("en");
        browser.devTools("Emulation.setEmulatedMedia", Map.of("media", "screen"));
        browser.resize(1280, 720);
        for (String lesson : List.of("rain", "three-dice", "two-dice", "spinner")) {
            go("/lesson?seed=7&view=projector&revealed=true&shelf=" + lesson, "#ways");
            assertThat(number("ways.firstChild.offsetHeight / ways.offsetHeight"))
                    .as(lesson)
                    .isBetween(0.85, 1.0);
            assertThat(writingOf("#why")).as(lesson).isGreaterThanOrEqualTo(writingOf(".bars b"));
            assertThat(writingOf("#ways :is(.way, .key)")).as(lesson).isGreaterThan(1.1 * writingOf("#projector"));
        }
    }

    @Test
    void aCounterThatStaysOutChangesTheSecondBranchesAndLeavesGapsInTheTable() {
        String bag = "/lesson?seed=7&steps=bag red:3,blue:1 x2 without replacement&event=same";
        browser.open(server.address() + bag.substring(1) + "&view=projector&revealed=true");
        browser.find("#ways table");
        assertThat(browser.texts("#ways tr > *"))
                .map(cell -> cell.replaceAll("[\\s\u200B]", ""))
                .containsExactly(
                        "",
                        "red",
                        "blue",
                        "red(3/4)",
                        "red+red(6/12)",
                        "red+blue(3/12)",
                        "blue(1/4)",
                        "blue+red(3/12)",
                        "");
        browser.click("Tree");
        List<String> branches = List.of("3/4", "2/3", "6/12", "1/3", "3/12", "1/4", "3/3", "3/12");
        assertThat(browser.texts(".branch, .leaf")).isEqualTo(branches);

        go(bag + "&view=key", ".paper");
        assertThat(browser.texts(".branch, .leaf")).isEqualTo(branches);
        assertThat(browser.find(".paper").getText()).contains("not put back");
    }

    @Test
    void aWorksheetAsksEachQuestionOnceAndNoTreeOfAHiddenBag() {
        browser.open(server.address() + "lesson?seed=7&view=worksheet&shelf=difference");
        browser.find(".paper");
        assertThat(browser.texts(".to-answer li"))
                .filteredOn(question -> question.contains("Is that fair?"))
                .hasSize(1);

        go("/lesson?seed=7&view=worksheet&steps=bag red:3,blue:1 x2&hidden=true", ".paper");
        assertThat(browser.all(".to-draw")).isEmpty();
    }

    @Test
    void theProjectorWarnsOfARealClassForAsLongAsARowIsMarked() {
        browser.open(server.address() + "lesson?dice=2&students=4&view=real");
        List<String> ones = List.of("14", "16", "13", "300");
        for (int row = 0; row < ones.size(); row++) {
            browser.type("#cell-" + row + "-1", ones.get(row) + Keys.TAB + "15");
        }
        browser.waitForText(".bars b", "343\n60");
        showFirstClass();
        browser.waitForText("#to-check", "marked");

        browser.click("Real counts");
        browser.type("#cell-3-1", "17");
        browser.waitForText(".bars b", "60\n60");
        showFirstClass();
        browser.waitForText("#projector .bars b", "60\n60");
        assertThat(browser.all("#to-check")).isEmpty();
    }

    private void showFirstClass() {
        browser.click("Projector");
        new Select(browser.find("#pooled")).selectByIndex(1);
    }

    private double number(String expression) {
        return ((Number) browser.script("return " + expression)).doubleValue();
    }

    private double writingOf(String css) {
        return number("parseFloat(getComputedStyle(document.querySelector('" + css + "')).fontSize)");
    }

    @Test
    void theKeyHasEachStudentsCountsOnOnePageAndAsCsv() throws IOException {
        String fifth =
                Samples.resource("golden/tally-two-dice.csv").lines().toList().get(5);
        List<String> cells = List.of(fifth.split(",")).subList(0, 12);
        browser.open(server.address() + "lesson?dice=6,6&seed=7&event=7&view=key");
        browser.waitForText(".paper", "\n" + String.join(" ", cells) + " ");
        assertThat(browser.find(".paper").getText()).contains("After 10 After 20 After 30 After 36", "6 of the 36");
        assertThat(Printout.of(browser.print(INCHES[0], INCHES[1])).pages()).isOne();

        browser.find("#csv").click();
        assertThat(downloaded("tally-seed-7.csv"))
                .content(StandardCharsets.UTF_8)
                .contains("\n" + String.join(",", cells));
    }
}
