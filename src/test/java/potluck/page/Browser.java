package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.results.Rule;
import com.deque.html.axecore.selenium.AxeBuilder;
import java.io.File;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.net.UrlChecker;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** A real Chromium or WebKit, with a profile of its own. */
public final class Browser implements AutoCloseable {
    public static final String ONE_FILE = Path.of("target/potluck.html").toUri() + "#/";

    private static final Duration TIMEOUT = Duration.ofSeconds(40);

    private final RemoteWebDriver driver;
    private final Runnable cleanUp;

    private Browser(RemoteWebDriver driver, Runnable cleanUp) {
        this.driver = driver;
        this.cleanUp = cleanUp;
        resize(1024, 768);
    }

    /** Downloads go into the folder, and so does the profile: a later browser with the same folder takes it up. */
    public static Browser chromium(Path folder) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-dev-shm-usage", "--disable-background-networking")
                .addArguments("--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                .addArguments("--user-data-dir=" + folder.resolve("profile"), "--lang=en-US")
                .setExperimentalOption("prefs", Map.of("download.default_directory", folder.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        return new Browser(new ChromeDriver(service, options), () -> {});
    }

    static Browser webKit() throws Exception {
        int port = PortProber.findFreePort();
        ProcessBuilder start = new ProcessBuilder(
                "xvfb-run",
                "-a",
                "-s",
                "-screen 0 1400x1400x24",
                "WebKitWebDriver",
                "--host=127.0.0.1",
                "--port=" + port);
        start.environment().putAll(Map.of("WEBKIT_DISABLE_COMPOSITING_MODE", "1", "NO_AT_BRIDGE", "1"));
        Process process = start.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        URL address = URI.create("http://127.0.0.1:" + port).toURL();
        new UrlChecker()
                .waitUntilAvailable(
                        40, TimeUnit.SECONDS, URI.create(address + "/status").toURL());
        return new Browser(
                new RemoteWebDriver(address, new MutableCapabilities(Map.of("browserName", "MiniBrowser"))),
                () -> process.descendants().forEach(ProcessHandle::destroy));
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException(program + " is not installed. ./check says how to get it."));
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

    void devTools(String command, Map<String, Object> parameters) {
        ((ChromeDriver) driver).executeCdpCommand(command, parameters);
    }

    void prefer(String feature, String value) {
        devTools("Emulation.setEmulatedMedia", Map.of("features", List.of(Map.of("name", feature, "value", value))));
    }

    /** Moves the page's clock on, so that the next tap is not taken for the second of a double tap. */
    void letTimePass() {
        script("const now = performance.now.bind(performance); performance.now = () => now() + 60_000");
    }

    /** Runs in every page that is opened from now on, before the page's own scripts. */
    void beforeEachPage(String script) {
        devTools("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
    }

    /** Always loads the page afresh, even if only the part after "#" differs. */
    public void open(String address) {
        driver.get("about:blank");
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
        By named = By.xpath("//*[self::button or self::a or self::summary][normalize-space()='" + text + "']");
        until(() -> {
            Optional<WebElement> shown = driver.findElements(named).stream()
                    .filter(WebElement::isDisplayed)
                    .findFirst();
            shown.ifPresent(WebElement::click);
            return shown.isPresent();
        });
    }

    /** Takes every turn and skips what can be skipped. */
    void playToTheEnd() {
        until(() -> isTrue("(go.click(), hurry.click(), Boolean(document.querySelector('#ending:not([hidden])')))"));
    }

    /** Taps wherever this is, whatever lies over it or takes the tap. */
    void tapAt(String css) {
        new Actions(driver).moveToElement(find(css)).click().perform();
    }

    boolean isTrue(String expression) {
        return Boolean.TRUE.equals(script("return " + expression));
    }

    /** How many pages it prints on, on paper of this many inches. */
    long printedPages(double width, double height) {
        Object pdf = ((ChromeDriver) driver)
                .executeCdpCommand("Page.printToPDF", Map.of("paperWidth", width, "paperHeight", height))
                .get("data");
        String text = new String(Base64.getDecoder().decode(pdf.toString()), StandardCharsets.ISO_8859_1);
        return Pattern.compile("/Type /Page\\b").matcher(text).results().count();
    }

    /** Every drawing is wholly inside its box, and every button inside the window. */
    void assertNothingCutOff() {
        assertThat((List<?>) script("""
                const sticksOut = (part, box) => {
                  const [a, b] = [part.getBoundingClientRect(), box];
                  return a.width > 0 && (a.left < b.left - 1 || a.right > b.right + 1 || a.top < b.top - 1 || a.bottom > b.bottom + 1);
                };
                const over = document.body.classList.contains('over');
                const screen = { left: 0, top: over ? -1e6 : 0, right: innerWidth, bottom: over ? 1e6 : innerHeight };
                const all = (css) => [...document.querySelectorAll(css)];
                return [
                  ...all('.scene, .path').filter((part) => sticksOut(part, part.parentElement.getBoundingClientRect()) || part.getBoundingClientRect().height < 40),
                  ...all('#device > *, #board > *').filter((part) => sticksOut(part, part.parentElement.getBoundingClientRect())),
                  ...all('.bar button, .bar .switch, #talk button, #device button, #board').filter((part) => sticksOut(part, screen)),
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
        WebElement[] shown = {null};
        until(() -> {
            shown[0] = all(css).stream()
                    .filter(WebElement::isDisplayed)
                    .findFirst()
                    .orElse(null);
            return shown[0] != null;
        });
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
