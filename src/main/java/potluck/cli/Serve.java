package potluck.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Model.CommandSpec;
import potluck.server.Caps;
import potluck.server.Server;
import potluck.setup.Catalog;
import potluck.storage.SaveFolder;
import potluck.terminal.Console;
import potluck.text.UserText;
import potluck.text.Words;

/** {@code potluck serve}: runs the web server until the process is stopped. */
record Serve(Catalog catalog, Console console) implements Command {
    private static final int USUAL_PORT = 8080;
    private static final int HIGHEST_PORT = 65_535;
    private static final String USUAL_HOST = "127.0.0.1";

    @Override
    public CommandSpec spec() {
        String hosts = "0.0.0.0 lets other devices join. Default: " + USUAL_HOST + ".";
        return new Usage("Play and explore the odds in a browser.")
                .value("port", "N", "The port; 0 picks a free one. Default: " + USUAL_PORT + ".")
                .value("host", "ADDRESS", "Where to listen; " + hosts)
                .toggle("noOpen", "Do not open a browser.")
                .examples("potluck serve", "potluck serve --host 0.0.0.0");
    }

    @Override
    public void run(Arguments arguments) throws IOException, InterruptedException {
        int port = arguments.number("port", 0, HIGHEST_PORT).orElse(USUAL_PORT);
        String host = arguments.read("host", UserText::trim).orElse(USUAL_HOST);
        SaveFolder folder = SaveFolder.usual(console.environment(), catalog);
        try (Server server = new Server(host, port, catalog, folder, Caps.USUAL, console::complain)) {
            console.out().say(server.address());
            sayHowToJoin(server.sharedAddresses());
            server.unfinishedLinks().forEach(link -> console.complain("A game to finish: " + link));
            console.complain("Potluck is running. Ctrl-C stops it, and the games stay saved.");
            if (!arguments.isOn("noOpen")) {
                openBrowser(server.address());
            }
            new CountDownLatch(1).await();
        }
    }

    private void sayHowToJoin(List<String> addresses) {
        if (addresses.isEmpty()) {
            console.complain("Only this computer can reach it. To let a tablet join, add --host 0.0.0.0.");
            return;
        }
        console.complain("Other devices can join at " + addresses.get(0));
        if (addresses.size() > 1) {
            console.complain("If that does not work, try " + Words.or(addresses.subList(1, addresses.size())));
        }
    }

    private void openBrowser(String address) {
        String system = System.getProperty("os.name");
        ProcessBuilder opener;
        if (system.startsWith("Windows")) {
            opener = new ProcessBuilder("rundll32", "url.dll,FileProtocolHandler", address);
        } else if (system.startsWith("Mac")) {
            opener = new ProcessBuilder("open", address);
        } else if (!(console.variable("DISPLAY") + console.variable("WAYLAND_DISPLAY")).isEmpty()) {
            // In a session of its own, the browser does not get the terminal's Ctrl-C.
            opener = new ProcessBuilder("sh", "-c", "exec $(command -v setsid) xdg-open \"$0\"", address);
        } else {
            return;
        }
        // The launcher's locale is for Java alone. The browser should speak the user's language.
        opener.environment().remove("LC_ALL");
        try {
            opener.redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noBrowser) {
            console.complain("No browser could be started. Open the address above in one.");
        }
    }
}
