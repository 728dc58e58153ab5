package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.results.Rule;
import com.deque.html.axecore.selenium.AxeBuilder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A real Chromium or WebKit, with a profile of its own. */
public final class Browser implements AutoCloseable {
    public static final String ONE_FILE = Path.of("target/potluck.html").toUri() + "#/";

    private static final Duration TIMEOUT = Duration.ofSeconds(Long.getLong("potluck.patience", 40));

    private static final String FIRST_SHOWN = """
        const [css, text] = arguments;
        // The front page's cards may yet move.
        if (document.querySelector('#looking')) return null;
        const hasSize = (each) => (({ width, height }) => width > 0 && height > 0)(each.getBoundingClientRect());
        return [...document.querySelectorAll(css)].find((each) =>
          (text === null || each.textContent.trim().replace(/\\s+/g, ' ') === text)
          && (hasSize(each) || [...each.children].some(hasSize))
          && getComputedStyle(each).visibility === 'visible'
          && !each.closest('details:not([open]) > :not(summary)'));
        """;

    private final RemoteWebDriver driver;
    private final Runnable cleanUp;

    Browser(RemoteWebDriver driver, Runnable cleanUp) {
        this.driver = driver;
        this.cleanUp = cleanUp;
        resize(1024, 768);
    }

    public static Browser chromium(Path folder) {
        return Drivers.chromium(folder);
    }

    /** One new tab, with nothing kept for the address, and downloads going into the folder. */
    void startAfresh(String address, Path downloads) {
        Set<String> old = driver.getWindowHandles();
        String fresh = driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        old.forEach(tab -> driver.switchTo().window(tab).close());
        driver.switchTo().window(fresh);
        devTools("Storage.clearDataForOrigin", Map.of("origin", address, "storageTypes", "all"));
        devTools("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        resize(1024, 768);
    }

    void resize(int width, int height) {
        if (driver instanceof ChromeDriver) {
            devTools(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
            return;
        }
        int frame = driver.manage().window().getSize().height - ((Number) script("return innerHeight")).intValue();
        driver.manage().window().setSize(new Dimension(width, height + frame));
        until(() -> isTrue("innerHeight === " + height));
    }

    public void devTools(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    void prefer(String feature, String value) {
        devTools("Emulation.setEmulatedMedia", Map.of("features", List.of(Map.of("name", feature, "value", value))));
    }

    /** Stops the clock of the page's events, a minute on: the next tap is a new one, and any after it come at once. */
    void letTimePass() {
        letTimePass(60_000);
    }

    void letTimePass(int milliseconds) {
        script("window.clock = (window.clock ?? 0) + " + milliseconds
                + "; Object.defineProperty(Event.prototype, 'timeStamp', { get: () => clock, configurable: true })");
    }

    /** A real press and lift of the mouse, with no time passing on the page's clock. It may be dragged in between. */
    void tap(int[] from, int[]... to) {
        int[] end = to.length == 0 ? from : to[0];
        mouse("mousePressed", from);
        if (to.length > 0) {
            mouse("mouseMoved", end);
        }
        mouse("mouseReleased", end);
    }

    private void mouse(String type, int[] at) {
        devTools(
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", at[0], "y", at[1], "button", "left", "clickCount", 1));
    }

    /** The middle of it, scrolled into view. */
    int[] placeOf(String css) {
        List<?> place = (List<?>) driver.executeScript(
                "arguments[0].scrollIntoView({ block: 'nearest' }); const { x, y, width, height } = arguments[0].getBoundingClientRect(); return [x + width / 2, y + height / 2]",
                find(css));
        return place.stream().mapToInt(each -> ((Number) each).intValue()).toArray();
    }

    /** The second tap comes once the first has had its whole effect, which is the worst time for it. */
    void doubleTap(String css, Runnable between) {
        int[] place = placeOf(css);
        tap(place);
        between.run();
        tap(place);
    }

    /** Has every page from now on play its turns many times as fast, and spend no time on mere decoration. */
    void speedUpAnimations() {
        beforeEachPage(
                "{ const still = new CSSStyleSheet(); still.replaceSync('* { animation: none !important }'); document.adoptedStyleSheets = [still]; }");
        beforeEachPage(
                "{ const animate = Element.prototype.animate; Element.prototype.animate = function (frames, timing) { return animate.call(this, frames, { ...timing, duration: timing.duration / 20 }); }; }");
    }

    /** From the front page, as one person with a computer if it asks. */
    void startGame(String css) {
        find(css).click();
        until(() -> !all("#who-plays, #stage").isEmpty());
        if (!all("#who-plays").isEmpty()) {
            find("#who-plays [aria-label=cat]").click();
            find("#who-plays .play").click();
        }
        find(PageTest.MY_TURN);
    }

    /** Runs in every page that is opened from now on, before the page's own scripts. */
    void beforeEachPage(String script) {
        devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    /** Always loads the page afresh, even if only the part after "#" differs. */
    public void open(String address) {
        if (address.contains("#")) {
            driver.get("about:blank");
        }
        driver.get(address);
    }

    /** Goes to a new tab or window, and returns the way back. */
    Runnable openAnother(WindowType type) {
        String handle = driver.getWindowHandle();
        driver.switchTo().newWindow(type);
        return () -> driver.switchTo().window(handle);
    }

    /** Clicks the button or link with this text. */
    void click(String text) {
        until(() -> {
            firstShown("button, a, summary", text).click();
            return true;
        });
    }

    /** One of the switches in a table's menu for grown-ups. */
    void switchOn(String id) {
        find("#grown-ups");
        script("document.querySelector('#grown-ups').click(); document.querySelector('#" + id
                + ":not(:checked)')?.click(); document.querySelector('dialog').close()");
        until(() -> all("dialog").isEmpty());
    }

    /** Takes every turn and skips what can be skipped. */
    void playToTheEnd() {
        until(() -> isTrue("(go.click(), hurry.click(), Boolean(document.querySelector('#ending')))"));
    }

    boolean isTrue(String expression) {
        return Boolean.TRUE.equals(script("return " + expression));
    }

    /** As a PDF, on paper of this many inches. */
    byte[] print(double width, double height) {
        Object pdf = ((ChromeDriver) driver)
                .executeCdpCommand("Page.printToPDF", Map.of("paperWidth", width, "paperHeight", height))
                .get("data");
        return Base64.getDecoder().decode(pdf.toString());
    }

    /** Every drawing is wholly inside its box, and every button inside the window. */
    void assertNothingCutOff() {
        assertThat((List<?>) script("""
                const sticksOut = (part, box) => {
                  const [a, b] = [part.getBoundingClientRect(), box];
                  return a.width > 0 && (a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - 1 || a.bottom > b.bottom + 1);
                };
                const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
                const all = (css) => [...document.querySelectorAll(css)];
                return [
                  ...all('.scene, .plot').filter((part) => sticksOut(part, part.parentElement.getBoundingClientRect()) || part.getBoundingClientRect().height < 30),
                  ...all('#device > *, #board > :not(.confetti)').filter((part) => sticksOut(part, part.parentElement.getBoundingClientRect())),
                  ...all('.bar button, .bar .switch, #talk button, #device button, #board, #goal, #again').filter((part) => sticksOut(part, screen)),
                ].map((part) => part.outerHTML.slice(0, 60));
                """))
                .as("at " + script("return innerWidth + 'x' + innerHeight"))
                .isEmpty();
    }

    String address() {
        return driver.getCurrentUrl();
    }

    void until(BooleanSupplier condition) {
        new WebDriverWait(driver, TIMEOUT, Duration.ofMillis(50))
                .ignoring(StaleElementReferenceException.class)
                .withMessage(() -> driver.findElement(By.tagName("body")).getText())
                .until(ignored -> condition.getAsBoolean());
    }

    List<WebElement> all(String css) {
        return driver.findElements(By.cssSelector(css));
    }

    /** Waits for it to be shown. */
    WebElement find(String css) {
        return firstShown(css, null);
    }

    /** The page does the looking, since asking the driver about each element is much of a test's time. */
    private WebElement firstShown(String css, String text) {
        WebElement[] shown = {null};
        until(() -> {
            shown[0] = (WebElement) driver.executeScript(FIRST_SHOWN, css, text);
            return shown[0] != null;
        });
        letTimePass();
        return shown[0];
    }

    List<String> texts(String css) {
        return all(css).stream().map(WebElement::getText).toList();
    }

    void waitForText(String css, String text) {
        until(() -> String.join("\n", texts(css)).contains(text));
    }

    void type(String css, String text) {
        find(css).sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
    }

    /** A key press, wherever the focus is. */
    void press(CharSequence key) {
        driver.switchTo().activeElement().sendKeys(key);
    }

    void agree() {
        driver.switchTo().alert().accept();
    }

    public Object script(String script) {
        return driver.executeScript(script);
    }

    /** Checks against WCAG 2.2 AA, and that nothing sticks out at the side. */
    void assertAccessible() {
        com.deque.html.axecore.results.Results found = new AxeBuilder()
                .withTags(List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"))
                .analyze(driver);
        assertThat(found.getPasses()).isNotEmpty();
        assertThat(found.getViolations()).extracting(Rule::toString).isEmpty();
        assertThat(script("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            cleanUp.run();
        }
    }
}
