package potluck.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import potluck.Served;
import potluck.page.Browser;

/** Times the one file in Chromium, beside the served page and the command. */
final class PageSpeed {
    private static final int RUNS = 7;
    private static final int SLOWDOWN = 4;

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
            browser.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", SLOWDOWN));
            compare("The same on a slow processor", address -> firstSpin(browser, address));
            compare(
                    "19 frames in 20 of a four-player game on a slow processor",
                    address -> slowFrame(browser, address));
            browser.devTools("Emulation.setCPUThrottlingRate", Map.of("rate", 1));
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

    /** Beside the earlier commit's one file, if there is one. */
    private static void compare(String work, ToDoubleFunction<String> millisAt) {
        double now = millisAt.applyAsDouble(Browser.ONE_FILE);
        Timing.EARLIER
                .map(folder -> folder.resolve("target/potluck.html").toUri() + "#/")
                .ifPresentOrElse(
                        earlier -> BusyServer.print(
                                work + ", beside the earlier commit", millisAt.applyAsDouble(earlier), now),
                        () -> System.out.printf(Locale.ROOT, "| %s | | %.0f ms | |%n", work, now));
    }

    /** The 95th percentile of the times between frames, through one whole game with its ending. */
    private static double slowFrame(Browser browser, String address) {
        browser.open(address + "setup?game=cherry-o");
        // The same game whatever each commit's default is.
        browser.script("localStorage['potluck.pick'] = true");
        await(
                browser,
                "document.querySelector('#setup-seed')",
                "found.value = 3; found.dispatchEvent(new Event('input')); play.click()");
        await(
                browser,
                "document.querySelector('#go')",
                "window.times = []; const frame = (time) => { times.push(time); requestAnimationFrame(frame); }; requestAnimationFrame(frame)");
        while (Boolean.FALSE.equals(
                browser.script("return Boolean(document.querySelector('#ending:not(.celebrating)'))"))) {
            await(
                    browser,
                    "document.querySelector('#go[aria-disabled=false], #ending:not(.celebrating)')",
                    "found.click()");
        }
        return ((Number)
                        browser.script(
                                "const gaps = times.slice(1).map((time, i) => time - times[i]).sort((a, b) => a - b); return gaps[Math.floor(0.95 * gaps.length)]"))
                .doubleValue();
    }

    private static double firstSpin(Browser browser, String address) {
        browser.open(address);
        browser.script(
                "localStorage['potluck.family'] = JSON.stringify([true, false, false, false].map((human) => ({ human })))");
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
