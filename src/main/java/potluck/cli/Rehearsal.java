package potluck.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import potluck.terminal.Console;

/** Runs the short commands once, unseen, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        Main.prepare();
        Console.ofProcess();
        for (String game : Main.GAMES.catalog().ids()) {
            for (String command : List.of("play --auto --odds", "odds", "odds --format json", "simulate --games 9")) {
                OutputStream nowhere = OutputStream.nullOutputStream();
                Console console = new Console(InputStream.nullInputStream(), nowhere, nowhere, Set.of(), Map.of());
                new Potluck(Main.GAMES, console).run(List.of((command + " " + game).split(" ")));
            }
        }
    }
}
