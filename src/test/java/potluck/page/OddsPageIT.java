package potluck.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class OddsPageIT extends PageTest {
    @Test
    void theOddsFollowTheFormAndTheAddressRepeatsThem() {
        browser.open(server.address() + "odds");
        browser.waitForText("#figures", "27.69%");
        browser.type("#odds-headStart", "0 ３");
        browser.waitForText("#odds-headStart-reason", "This is for 2 players");
        browser.waitForText("#answers.stale #verdict", "not for these settings");
        browser.find("#odds-players").sendKeys("2");
        browser.waitForText("#figures", "Seat 1 43.94% 51.87%");
        browser.click("1,000");
        browser.waitForText("#verdict", "Played 1,000 games");
        assertThat(browser.script("return Chart.getChart('spread').data.datasets.map(each => each.label)"))
                .isEqualTo(List.of("Your rules", "Classic", "Observed"));
        List<String> figures = browser.texts("#figures");
        assertThat(browser.address()).contains("game=cherry-o&players=2&headStart=0,3&seed=", "&games=1000");

        browser.open(browser.address());
        browser.waitForText("#verdict", "Played 1,000 games");
        assertThat(browser.texts("#figures")).isEqualTo(figures);
        browser.find("#csv").click();
        String seed = browser.find("#odds-seed").getDomProperty("value");
        assertThat(downloaded("cherry-o-2-players-head-start-0-3-1000-games-seed-" + seed + ".csv"))
                .content(UTF_8)
                .startsWith("\uFEFFmeasure,value,probability,count,observed\r\nwin,1,0.43936955");

        // After a reload the page still knows its own seed, and a seed that is typed keeps the games.
        browser.click("1,000");
        browser.until(() -> !browser.address().contains("seed=" + seed + "&"));
        browser.type("#odds-seed", Keys.BACK_SPACE + "5");
        browser.until(() -> browser.address().endsWith("seed=5&games=1000"));
    }

    @Test
    void theLanguageIsTheBrowsersThenALinksThenTheSwitchsWhichLosesNoWork() {
        browser.beforeEachPage("Object.defineProperty(navigator, 'languages', { value: ['ca', 'es-MX', 'en'] })");
        browser.open(server.address() + "odds?seed=1&games=1000");
        browser.waitForText("#verdict", "Se jugaron 1,000 partidas");
        Spanish.assertNoEnglish(browser);

        browser.open(server.address() + "odds?lang=en&game=chicago");
        browser.waitForText("#summary", "A player scores 7.00");
        assertThat(browser.texts("#notice")).containsExactly("");
        browser.type("#odds-dice", "Close");
        browser.waitForText("#odds-dice-reason", "'Close' is not two dice");
        Spanish.switchTo(browser);
        assertThat(browser.find("#odds-dice").getDomProperty("value")).isEqualTo("Close");
        assertThat(browser.find("#odds-dice-reason").getText()).startsWith("'Close' no son dos dados");
        assertThat(browser.script("return Chart.getChart('winners').data.labels.join()"))
                .isEqualTo("Puesto 1,Puesto 2,Empate");
        Spanish.assertNoEnglish(browser, "Close");

        browser.click("English");
        browser.waitForText("#title", "The odds");
        browser.open(browser.address());
        browser.waitForText("#summary", "A player scores 7.00");
    }

    @Test
    void aLinkWrittenByHandShowsItsResultFirstOnAPhoneAndSaysWhatWasNotUnderstood() {
        browser.resize(360, 640);
        browser.open(server.address() + "odds?game=Cherry-O&head-start=0,3&games=1,000&players=30&colour=red");
        browser.waitForText("#verdict", "Played 1,000 games");
        browser.waitForText("#figures", "Seat 1 43.94% 51.87%");

        assertThat(browser.find("#notice").getText()).contains("players=30", "colour=red");
        assertThat(browser.find("#summary").getRect().y)
                .isLessThan(320)
                .isLessThan(browser.find("#settings").getRect().y);
        assertThat(browser.isTrue("[...figures.children].every((table) => table.scrollWidth <= table.clientWidth)"))
                .isTrue();
    }

    @Test
    void aLongSimulationSaysSoClearsAMendedFieldAndCanBeStopped() {
        browser.beforeEachPage(
                "const send = fetch; window.fetch = (path, how) => path.includes('simulations') ? new Promise(() => {}) : send(path, how)");
        browser.open(server.address() + "odds?game=chicago&seed=1&games=1e7");
        browser.waitForText("#verdict", "Playing 10,000,000 games");
        browser.type("#odds-dice", "0");
        browser.find("#odds-dice-reason");
        browser.type("#odds-dice", "d99,d99");
        browser.waitForText("#rules-shown", "dice 99 and 99");
        assertThat(browser.texts("#odds-dice-reason")).containsExactly("");

        browser.click("Stop");
        browser.waitForText("#verdict", "Play some games");

        browser.type("#odds-seed", "abc");
        browser.type("#odds-dice", "2d4");
        browser.until(() -> browser.texts("#settings output").equals(List.of("4", "4")));
        browser.click("Watch it settle");
        browser.waitForText("#settle", "Watch it settle");
        browser.type("#odds-seed", "1");
        browser.waitForText("#verdict", "Play some games");
    }

    @Test
    void picturesAndTypingSetTheRulesThatPlayAGameTakesToTheSameFamily() {
        browser.open(server.address() + "setup?game=chicago&players=3&scoring=one");
        browser.waitForText("#rules", "A hit scores the target");
        browser.open(server.address() + "odds");
        browser.find("#figures table");
        browser.find("#odds-game").sendKeys(Keys.ARROW_DOWN);
        browser.waitForText("#rules-shown", "Chicago");
        assertThat(browser.script("return document.activeElement.id")).isEqualTo("odds-game");
        browser.type("#odds-seed", "abc");
        browser.waitForText("#odds-seed-reason", "not a whole number");
        assertThat(browser.find("#tools a").getDomAttribute("href")).isNull();
        browser.prefer("forced-colors", "active");
        browser.until(() ->
                browser.find("#summary").getCssValue("text-decoration-line").equals("line-through"));
        browser.type("#odds-seed", "1");
        browser.find("[aria-label='Dice 2: more']").click();
        browser.waitForText("#rules-shown", "dice 6 and 7");
        assertThat(browser.find("#summary").getCssValue("text-decoration-line")).isEqualTo("none");
        assertThat(browser.script("return Chart.getChart('spread').data.datasets[0].stepped"))
                .isEqualTo("middle");
        browser.click("Play a game");
        browser.waitForText("#rules [aria-pressed=true]", "A hit scores the target");
        assertThat(browser.texts("#rules output")).containsExactly("6", "7");
        assertThat(browser.all("#players input")).hasSize(3);
    }

    @Test
    void aDownloadOfManyGamesCanBeStoppedAndTheWidestChainPrintsWhole() throws IOException {
        browser.open(
                server.address()
                        + "odds?game=cherry-o&players=12&cherries=40&spinner=1,1,1,1,1,2,2,2,2,2,3,3,3,3,3,4,4,4,4,4,5,bird,dog&seed=1&games=100");
        browser.waitForText("#verdict", "Played 100 games");
        browser.click("The Markov chain");
        browser.script(
                "const send = fetch; window.fetch = (path, how) => path.includes('excel') ? new Promise(() => (window.stopped = how.signal)) : send(path, how)");
        browser.find("#csv").click();
        browser.click("Stop");
        assertThat(browser.isTrue("stopped.aborted")).isTrue();
        assertThat(browser.find("#verdict").getText()).contains("Played 100 games");
        browser.click("Means, deviations and intervals");
        Spanish.switchTo(browser);
        browser.script("document.documentElement.style.fontFamily = `Verdana, 'DejaVu Sans'`");
        browser.resize(690, 1000);
        browser.devTools("Emulation.setEmulatedMedia", Map.of("media", "print"));
        assertThat(browser.script("return chain.querySelectorAll('thead th + th').length"))
                .as("a column for each basket, and two for the means")
                .isEqualTo(41L + 2);
        assertThat(browser.isTrue("document.documentElement.scrollWidth <= innerWidth"))
                .isTrue();
        String text = browser.script("return answers.innerText").toString();
        assertThat(Printout.of(browser.print(8.27, 11)).faults(text)).isEmpty();
        assertThat(
                        browser.isTrue(
                                "[...answers.querySelectorAll('h2, summary, caption')].every((each) => getComputedStyle(each).breakAfter === 'avoid')"))
                .isTrue();
    }

    @Test
    void aMillionGamesSettleOnTheExactCurve() {
        browser.resize(360, 640);
        browser.open(server.address() + "odds?game=chicago&seed=1");
        browser.waitForText("#figures", "7 (1/6)");
        browser.script("""
            window.seen = [];
            new MutationObserver(() => {
              const now = `${settle.textContent} ${Math.round(spread.getBoundingClientRect().top + scrollY)}`;
              seen.at(-1) === now || seen.push(now);
            }).observe(answers, { subtree: true, childList: true })""");
        browser.find("#settle").click();
        browser.waitForText("#verdict", "Played 1,000,000 games");

        assertThat(browser.script("return seen.join()").toString()).matches("Stop (\\d+),Watch it settle \\1");
        assertThat(browser.isTrue("spread.getBoundingClientRect().bottom <= innerHeight"))
                .isTrue();
        Object gap = browser.script("const [exact, seen] = Chart.getChart('spread').data.datasets;"
                + " return Math.max(...exact.data.map((chance, i) => Math.abs(chance - seen.data[i])))");
        assertThat((Double) gap).isStrictlyBetween(0.0, 0.002);
    }
}
