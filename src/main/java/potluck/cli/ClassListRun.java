package potluck.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import potluck.games.Games;
import potluck.terminal.Console;

/** Runs the short commands once, unseen, so that the launcher can archive the classes that they load. */
final class ClassListRun {
    private static final List<String> FOR_EACH_GAME = List.of(
            "play --auto --odds",
            "play --auto --seed 1",
            "odds",
            "odds --format json",
            "simulate --games 9",
            "suggest --minutes 1",
            "tally");

    private static final List<String> SHEETS =
            List.of("Name,1,2\nAnn,9,2\nBen,2,9\nCy,3,8", "1,2\n2,1\n1,1\n2,x", "1\n2");

    private ClassListRun() {}

    public static void main(String[] args) throws IOException {
        Main.prepare();
        Console.ofProcess();
        for (String game : Games.ALL.ids()) {
            FOR_EACH_GAME.forEach(command -> run((command + " " + game).split(" ")));
        }
        for (String tallied : List.of("--how-many=1", "--by=total", "--by=highest")) {
            run("tally", "--steps=bag 1:2,2 x2 without replacement then spinner 1:2,2", tallied, "--event=2");
        }
        Path file = Files.createTempFile("potluck", ".csv");
        for (String sheet : SHEETS) {
            Files.writeString(file, sheet);
            run("tally", "--dice=2", "--counts=" + file);
            run("tally", "--dice=2", "--results=" + file);
        }
        Files.delete(file);
    }

    private static void run(String... arguments) {
        new Potluck(Console.unseen()).run(List.of(arguments));
    }
}
