package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import potluck.Samples;

/** What the tests of the teacher's and the students' screens share. */
abstract class LessonTest extends PageTest {
    static final String ANIMALS =
            "return [...document.querySelectorAll('.check use')].map((each) => each.getAttribute('href'))";

    static List<String> goldenRow(int student) {
        return List.of(Samples.resource("golden/tally-two-dice.csv")
                        .lines()
                        .toList()
                        .get(student)
                        .split(","))
                .subList(1, 12);
    }

    void assertCounts(List<String> counts) {
        browser.until(() -> browser.texts(".bars b").equals(counts));
    }

    String checkPicture() {
        return browser.find(".check").getDomAttribute("aria-label");
    }

    /** The address, the words for eyes and for screen readers, and the drawings that would tell. */
    void assertKeepsTheSecret() {
        Object told = browser.script("""
            const labels = [...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel);
            return [location.search.replace(/secret=[^&]*/, ''), document.querySelector('main').textContent, labels].join()""");
        assertThat(told.toString()).doesNotContainPattern("17|85|\\d/\\d");
        assertThat(browser.all("[href='#open-bag'], .key, .chance-line, .track u, .csv"))
                .isEmpty();
    }

    /** The driver's click on an option sends no "input", as a person's does. */
    void choose(String menu, String value) {
        browser.find(menu);
        browser.script("Object.assign(document.querySelector('%s'), { value: '%s' }).dispatchEvent(new Event('input'))"
                .formatted(menu, value));
    }

    void setOffline(boolean offline) {
        browser.devTools("Network.enable", Map.of());
        browser.devTools(
                "Network.emulateNetworkConditions",
                Map.of("offline", offline, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1));
    }
}
