package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import potluck.Samples;
import potluck.Tree;
import potluck.page.StaticHost.Habit;

/** The site, on hosts such as families and schools have. Each host has a port, and so a storage, of its own. */
class SiteIT extends NoServerTest {
    private static final String PAGE = "index.html";
    private static final String WORKER = "service-worker.js";

    /** Has the browser look for a new worker, and returns what becomes of it. */
    private Object update() {
        return browser.script("""
            return navigator.serviceWorker.ready.then((old) => old.update()).then(({ installing, waiting, active }) => {
              const worker = installing ?? waiting ?? active;
              return new Promise((done) => {
                worker.onstatechange = () => ['activated', 'redundant'].includes(worker.state) && done(worker.state);
                worker.onstatechange();
              });
            });
            """);
    }

    @Test
    void onEveryKindOfHostItCanBeInstalledAndThenStartsOffline() throws IOException {
        for (Habit habit : Habit.values()) {
            try (StaticHost host = new StaticHost(habit)) {
                host.visit(browser);
                assertThat(browser.script("return document.querySelector('[rel=manifest]').crossOrigin"))
                        .isEqualTo("use-credentials");
                assertThat(browser.script("return document.querySelector('[rel=manifest]').href"))
                        .isEqualTo(host.address() + "manifest.json");
                assertThat(Tree.of(host.files.get("manifest.json")).text("start_url"))
                        .isEqualTo(PAGE);
                host.close();

                browser.open(host.address() + (habit == Habit.PLAIN ? "?from=a-letter" : PAGE));
                browser.find(START);
            }
        }
    }

    @Test
    void whereItCannotBeKeptThePageSaysSo() throws IOException {
        try (StaticHost host = new StaticHost()) {
            host.files.remove(WORKER);
            browser.open(host.address());

            browser.waitForText(".notice", "without a network");
        }
    }

    private static String nextRelease(StaticHost host) {
        return host.files.get(PAGE).replace("<data value=\"", "<i id=\"new\"></i><data value=\"new");
    }

    private boolean visitGetsNextRelease(StaticHost host) {
        browser.open(host.address());
        browser.find(START);
        return !browser.all("#new").isEmpty();
    }

    @Test
    void theFirstVisitAfterAnUploadGetsItUnlessItIsHalfDoneOrDoesNotCome() throws IOException {
        try (StaticHost host = new StaticHost()) {
            host.visit(browser);
            String page = nextRelease(host);

            host.files.put(PAGE, page.substring(0, page.indexOf("<data value=\"")));
            assertThat(visitGetsNextRelease(host)).as("with part of the page").isFalse();
            host.files.put(PAGE, page);
            host.stall();
            assertThat(visitGetsNextRelease(host)).as("from a host that hangs").isFalse();
            host.goOn();
            browser.until(
                    () -> browser.isTrue(
                            "caches.match('index.html').then((kept) => kept.text()).then((page) => page.includes('<i id=\"new'))"));

            host.files.put(PAGE, page.replace("<i id=\"new\"", "<i id=\"newer\""));
            browser.open(host.address());
            assertThat(browser.all("#newer")).hasSize(1);
        }
    }

    @Test
    void aNewWorkerIsTakenOnlyWithItsWholePageAndTheGameGoesOn() throws IOException {
        try (StaticHost host = new StaticHost()) {
            host.visit(browser);
            String table = rollOnce(host.address());
            String page = nextRelease(host);

            host.files.compute(WORKER, (name, old) -> old.replace("RELEASE = \"", "RELEASE = \"new"));
            assertThat(update()).as("with the old page").isEqualTo("redundant");
            host.files.put(PAGE, page.substring(0, page.length() - 200));
            assertThat(update()).as("with part of the new page").isEqualTo("redundant");
            host.files.put(PAGE, page);
            assertThat(update()).isEqualTo("activated");
            rollTo(3);
            host.close();

            browser.open(table);
            browser.waitForText("#round", "Round 3");
            assertThat(browser.all("#new")).hasSize(1);
            assertThat(browser.script("return caches.keys().then((names) => names.length)"))
                    .isEqualTo(1L);
        }
    }

    @Test
    void aVisitRefillsACacheThatWasClearedAndThatHasEveryLanguage() throws IOException {
        try (StaticHost host = new StaticHost(Habit.REDIRECTS_TO_INDEX)) {
            host.visit(browser);
            browser.script("return caches.keys().then(([name]) => caches.delete(name))");
            browser.open(host.address());
            browser.until(() -> browser.isTrue("caches.match('index.html').then(Boolean)"));
            host.close();

            browser.open(host.address());
            browser.find(START);
            Spanish.switchTo(browser);
            browser.waitForText("#games", "Jugadores y reglas");
        }
    }

    @Test
    void aDeviceThatTheFirstWorkerLeftBrokenIsMendedWithItsGames() throws IOException {
        try (StaticHost host = new StaticHost(Habit.REDIRECTS_TO_INDEX)) {
            Map<String, String> present = Map.copyOf(host.files);
            host.files.put(WORKER, Samples.resource("release-1.1/" + WORKER));
            host.visit(browser);
            startGame();
            rollTo(2);
            assertThat(browser.isTrue("caches.match('./').then((page) => page.redirected)"))
                    .as("the kept page is one that a browser refuses to open")
                    .isTrue();

            host.files.putAll(present);
            // A browser does this itself after any visit, even one that fails, but at a time of its own choosing.
            assertThat(update()).isEqualTo("activated");
            host.close();

            browser.open(host.address());
            browser.waitForText("#tables", "round 2");
        }
    }
}
