package potluck.page;

import java.io.File;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.net.UrlChecker;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Starts the browsers. */
final class Drivers {
    private Drivers() {}

    /** Downloads go into the folder, and so does the profile: a later browser with the same folder takes it up. */
    static Browser chromium(Path folder) {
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
}
