package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Every screen and dialog, at every size, in both languages, with long names and a wide font. {@code layout-faults.js} says what a fault
 * is.
 */
class LayoutIT extends PageTest {
    /** Two phones and one on its side, a tablet either way up, which is also a small projector, and a large projector. */
    private static final int[][] SIZES = {{360, 640}, {390, 844}, {740, 330}, {768, 1024}, {1024, 768}, {1920, 1080}};

    private static final String WIDE_FONT = """
        { const wide = new CSSStyleSheet();
          wide.replaceSync(':root { font-family: Verdana, "DejaVu Sans" !important } * { transition: none !important }');
          document.adoptedStyleSheets = [...document.adoptedStyleSheets, wide]; }
        """;

    private static final String LONG_NAMES = """
        [{'name': 'Maximiliana Featherstone', 'human': true}, {'name': 'Oluwadamilola', 'human': true},
         {'name': 'Wolfgang-Amadeus', 'human': true}, {'name': 'Mohammed', 'human': false}]""";

    private static final String PASTE = """
        const clipboardData = new DataTransfer();
        clipboardData.setData('text', 'Name,1,2,3,4,5,6\\nOluwadamilola,3,2,3,4,5,3\\nMaximiliana Featherstone,4,3,4,4,3,2\\nAl,7,1,4,1,5,2\\nExp.,40,40,40,40,40,40');
        document.querySelector('#grid input').dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
        """;
    private static final String LONG_LABELS =
            "strawberries,chocolate+chip,vanilla,butterscotch,pistachio,blackcurrant,lemon,peppermint,marshmallowcreme";

    private static final String NOTICE = "12+12 was not recorded. See whose turn it is, and enter it again.";

    /** A teacher's own labels, heading and name for a class, and the keywords in the help for steps. */
    private static final String TYPED = "orange yellow green blue purple Name Class then coin";

    private static String finder;

    private final List<String> found = new ArrayList<>();

    @BeforeAll
    static void readFinder() throws IOException {
        finder = Files.readString(Path.of("src/test/page/layout-faults.js")).replace("export ", "");
    }

    /**
     * A screen is one line: a path or a new table's fields, and then the steps that lead to it. A step is the words on
     * a control to tap, {@code tap CSS}, {@code see CSS}, {@code go PATH}, {@code family} for one with long names,
     * or {@code look} to check the screen on the way.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /                                                           | tap [data-game=cherry-o] .start; tap [aria-label=frog]; tap [aria-label=owl]
            'game': 'chicago', 'seats': [{}, {'name': 'Oluwadamilola'}] | family; go /; see #tables a
            /table/0123456789abcdef0123456789abcdef                     | see #gone
            /                                                           | family; go /setup?game=cherry-o; see .wins:not(:empty)
            /setup?game=cherry-o&players=12                             | see .wins:not(:empty); 5 min; see #outlook:not(.stale)
            /setup?game=chicago&dice=100,100                            | see .wins:not(:empty); Seed
            /setup?game=beat-the-bird                                   | see #outlook:not(.stale)
            /setup?game=cherry-o&spinner=1,2,3,4,dog:1,bird:3,spill,9   | Add a section; see dialog
            /setup?game=cherry-o                                        | tap #players .kind; see dialog
            'game': 'cherry-o', 'seats': NAMES, 'rules': {'cherries': 40} | chances
            'game': 'cherry-o', 'seats': NAMES, 'keepScore': true       | tap [data-outcome=bird]; see #stage:not(.sending, .playing)
            'game': 'cherry-o', 'seats': NAMES                          | Grown-ups; Share; see .download
            'game': 'cherry-o', 'seats': NAMES                          | Grown-ups; see dialog
            'game': 'cherry-o', 'seats': NAMES, 'rules': {'spinner': ['4']} | tap #pick; tap #go; see .picking
            'game': 'chicago', 'seats': NAMES, 'rules': {'dice': [100, 100]} | tap #pick; tap #go; see #sum button
            'game': 'chicago', 'seats': NAMES, 'keepScore': true, 'rules': {'dice': [12, 12]} | chances; notice
            'game': 'beat-the-bird', 'seats': NAMES                     | chances
            'game': 'chicago', 'seats': NAMES, 'seed': 1                | chances; tap #go; see #stage:not(.sending, .playing)
            'game': 'chicago', 'seats': NAMES, 'keepScore': true        | see .pad
            'game': 'chicago', 'seats': NAMES, 'keepScore': true, 'rules': {'dice': [20, 20]} | see .pad
            'game': 'chicago', 'seats': [{'name': 'Maximiliana Featherstone', 'human': false}], 'seed': 1 | Keep this game
            /lesson                                                     | see #ways-in
            /lesson?view=shelf                                          | see #shelf svg
            /lesson?seed=7&steps=spinner+FLAVOURS+then+bag+red:100,b    | see #blackboard
            /lesson?view=join                                           | Start; see #lesson-lesson
            /lesson?view=join&shelf=rain&seed=7                         | see .check
            /lesson?seed=7&student=1&spinner=FLAVOURS                   | see #predict; lemon; Spin once; see #latest span
            /lesson?seed=7&student=1&shelf=rain                         | About half the time; All the rest; Show the theory; Try again with new luck; see #runs
            /lesson?seed=7&student=1&shelf=paper-cup                    | side; up; Show the estimates; see #details
            PROJECTOR&spinner=red,orange,yellow,green,blue,purple&event=red | Add everybody; see #running polyline
            PROJECTOR&spinner=FLAVOURS                                  | Add everybody; Show the theory; see #verdict
            PROJECTOR&shelf=product                                     | Add everybody; Show the theory; see #verdict; look; Details
            PROJECTOR&shelf=rain                                        | Add everybody; Show the theory; see #verdict; look; List
            PROJECTOR&shelf=spinner-and-coin                            | Add everybody; Show the theory; see #verdict; look; Tree
            PROJECTOR&shelf=three-dice                                  | Add everybody; Show the theory; see #verdict
            PROJECTOR&shelf=ten-coins                                   | Add everybody; Show the theory; see #verdict
            PROJECTOR&steps=coin+x5                                     | Add everybody; Show the theory; see #verdict
            PROJECTOR&dice=20,20&event=prime                            | Add everybody; Show the theory; see #verdict
            /lesson?seed=7&view=worksheet&spinner=FLAVOURS&event=lemon  | see .paper
            /lesson?seed=7&view=key&shelf=product&students=3            | see .paper
            /odds?game=cherry-o&exactFinish=true&seed=1&games=1000      | see #figures td; Means, deviations and intervals
            /odds?game=chicago&players=12                               | see #figures td
            /lesson?dice=6&view=real                                    | paste; see #sheet .asking; look; tap #sheet tbody td + td; tap #sheet tr:nth-child(3) td:last-child; see #sheet select
            /lesson?dice=6&view=real                                    | paste; Count it; tap #paste[aria-busy=false] .primary:enabled; see #grid .far; paste; Count it; see #paste .row .note; look; Cancel; Clear
            """)
    void aScreenIsWholeAndLegibleAtEverySize(String start, String steps) {
        browser.beforeEachPage(WIDE_FONT);
        if (!start.startsWith("'")) {
            take("go " + start.replace("FLAVOURS", LONG_LABELS).replace("PROJECTOR", "/lesson?seed=7&view=projector"));
        } else {
            sitAt("{" + start.replace("NAMES", LONG_NAMES) + "}");
        }
        List.of(steps.split("; ")).forEach(this::take);
        look();

        assertThat(found).isEmpty();
    }

    /** The switch must also leave no English behind. */
    private void look() {
        lookIn("English");
        Spanish.switchTo(browser);
        lookIn("Spanish");
        Spanish.englishOn(browser, NOTICE, TYPED).forEach(text -> found.add("Still in English: " + text));
        Spanish.switchBack(browser);
    }

    private void lookIn(String language) {
        for (int[] size : SIZES) {
            browser.resize(size[0], size[1]);
            faults().forEach(fault -> found.add(language + ", " + size[0] + "x" + size[1] + ": " + fault));
        }
    }

    private void take(String step) {
        String rest = step.substring(step.indexOf(' ') + 1);
        switch (step.split(" ")[0]) {
            case "go" -> browser.open(server.address() + rest.substring(1));
            case "see" -> browser.find(rest);
            case "tap" -> browser.find(rest).click();
            case "family" -> browser.script("localStorage['potluck.family'] = JSON.stringify(" + LONG_NAMES + ")");
            case "paste" -> {
                browser.find("#grid");
                browser.script(PASTE);
            }
            case "chances" -> browser.switchOn("chances");
            case "notice" ->
                browser.script("return import('/page/ui/screen.js').then(({ notify }) => notify('" + NOTICE + "'))");
            case "look" -> look();
            default -> browser.click(step);
        }
    }

    /** After two frames, so that the page has seen its new size. */
    private List<String> faults() {
        Object faults = browser.script(
                finder
                        + "return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(layoutFaults)");
        return ((List<?>) faults).stream().map(String::valueOf).toList();
    }

    @Test
    void everyKindOfFaultIsSeen() {
        browser.open("""
            data:text/html,<p style="width: 2000px">wide</p>\
            <p style="width: 20px; overflow: hidden">hidden</p>\
            <p style="width: 20px; overflow-wrap: anywhere">orange</p>\
            <svg viewBox="0 0 200 200" width="50"><text y="99" font-size="20">tiny</text></svg>\
            <p>over<span style="margin-left: -20px">under</span></p>\
            <p style="height: 9px"><canvas></canvas></p>\
            <dialog style="width: 50px"><p style="width: 99px">in</p></dialog>""");
        assertThat(faults())
                .containsExactlyInAnyOrder(
                        "The page scrolls sideways",
                        "A chart leaves its box",
                        "\"hidden\" is cut off",
                        "\"orange\" is broken",
                        "\"tiny\" is 5.0 px",
                        "\"under\" overlaps \"over\"");

        browser.script("document.querySelector('dialog').showModal()");
        assertThat(faults()).contains("The dialog scrolls sideways");
    }
}
