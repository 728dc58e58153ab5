package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class OddsPageIT extends PageTest {
    @Test
    void theOddsFollowTheFormAndTheAddressRepeatsThem() {
        browser.open(server.address() + "odds");
        browser.waitForText("#figures", "27.69%");
        browser.type("#odds-headStart", "0,3");
        browser.waitForText("#odds-headStart-reason", "This is for 2 players");
        browser.find("#odds-players").sendKeys("2");
        browser.waitForText("#figures", "Seat 1 43.94% 51.87%");
        browser.find("#runs button:nth-child(3)").click();
        browser.waitForText("#verdict", "Played 1,000 games");
        assertThat(browser.script("return Chart.getChart('spread').data.datasets.map(each => each.label)"))
                .isEqualTo(List.of("Exact", "Classic", "Observed"));

        List<String> figures = browser.texts("#figures");
        assertThat(browser.address()).contains("game=cherry-o&players=2&headStart=0,3&seed=", "&games=1000");
        browser.open(browser.address());
        browser.waitForText("#verdict", "Played 1,000 games");
        assertThat(browser.texts("#figures")).isEqualTo(figures);

        browser.find("#csv").click();
        assertThat(downloaded(
                        "cherry-o-1000-games-seed-" + browser.find("#odds-seed").getDomProperty("value") + ".csv"))
                .content()
                .startsWith("measure,value,probability,count,observed\nwin,1,0.43936955");
    }

    @Test
    void aLinkWrittenByHandIsUnderstoodOrSaysWhatWasNot() {
        browser.open(server.address() + "odds?game=Cherry-O&head-start=0,3&games=1,000&players=30&colour=red");
        browser.waitForText("#verdict", "Played 1,000 games");
        browser.waitForText("#figures", "Seat 1 43.94% 51.87%");
        assertThat(browser.find("#ignored").getText()).endsWith(": players=30, colour=red");

        String first = browser.address();
        browser.find("#runs button:nth-child(3)").click();
        browser.until(() -> !browser.address().equals(first));
    }

    @Test
    void aMillionGamesSettleOnTheExactCurve() {
        browser.open(server.address() + "odds?game=chicago&seed=1");
        browser.waitForText("#figures", "7 (1/6)");
        browser.find("#settle").click();
        browser.waitForText("#verdict", "Played 1,000,000 games");
        Object gap = browser.script("const [exact, seen] = Chart.getChart('spread').data.datasets;"
                + " return Math.max(...exact.data.map((chance, i) => Math.abs(chance - seen.data[i])))");
        assertThat((Double) gap).isStrictlyBetween(0.0, 0.002);
    }
}
