package potluck.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import potluck.Served;
import potluck.page.Browser;

/** Times the one file in Chromium, beside the served page and the command. */
final class PageSpeed {
    private static final int RUNS = 7;

    private PageSpeed() {}

    /** Takes the seconds that the command needs for a million games of Cherry-O, and of Chicago. */
    static void measure(double[] commandSeconds) throws IOException {
        System.out.println("\n| Work | Yardstick | One file | Ratio |\n|---|---|---|---|");
        try (Served server = Load.serve();
                Browser browser = Browser.chromium(
                        Files.createTempDirectory(Path.of("target").toAbsolutePath(), "browser"))) {
            BusyServer.print(
                    "From opening to the first spin, beside the served page",
                    firstSpin(browser, server.address()),
                    firstSpin(browser, Browser.ONE_FILE));
            List<String> games = List.of("cherry-o", "chicago");
            for (int i = 0; i < games.size(); i++) {
                String game = games.get(i);
                BusyServer.print(
                        "Opening a million games of `" + game + "`, beside the command",
                        1000 * commandSeconds[i],
                        BusyServer.medianMillis(RUNS, run -> {
                            browser.open(Browser.ONE_FILE + "odds?games=1000000&seed=1&game=" + game);
                            await(browser, "document.querySelector('#verdict')?.textContent.startsWith('Played')", "0");
                        }));
            }
        }
    }

    private static double firstSpin(Browser browser, String address) {
        return BusyServer.medianMillis(RUNS, run -> {
            browser.open(address);
            await(browser, "document.querySelector('.start')", "found.click()");
            await(browser, "document.querySelector('#go[aria-disabled=false]')", "found.click()");
            await(browser, "document.querySelector('.arrow').getAnimations().length", "0");
        });
    }

    /** Waits within the page, so that the driver's own pace is not what is timed. */
    private static void await(Browser browser, String condition, String action) {
        browser.script("return new Promise((done) => { const timer = setInterval(() => { const found = " + condition
                + "; if (found) { clearInterval(timer); " + action + "; done(); } }, 4); })");
    }
}
