package potluck.cli;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import potluck.games.Games;
import potluck.tally.TallyRequest;
import potluck.terminal.Console;

/** Runs the short commands once, unseen, so that the launcher can archive the classes that they load. */
final class ClassListRun {
    private ClassListRun() {}

    public static void main(String[] args) {
        Main.prepare();
        Console.ofProcess();
        for (String game : Games.ALL.ids()) {
            for (String command : List.of(
                    "play --auto --odds",
                    "play --auto --seed 1",
                    "odds",
                    "odds --format json",
                    "simulate --games 9",
                    "suggest --minutes 1",
                    "tally")) {
                new Potluck(Console.unseen()).run(List.of((command + " " + game).split(" ")));
            }
        }
        for (String tallied : List.of("--how-many=1", "--by=total", "--by=highest")) {
            String steps = "--steps=bag 1:2,2 x2 without replacement then spinner 1:2,2";
            new Potluck(Console.unseen()).run(List.of("tally", steps, tallied, "--event=2"));
        }
        for (String key : List.of("counts", "results")) {
            Map<String, String> options =
                    Map.of("dice", "2", key, key.equals("counts") ? "Name,1,2\nAnn,2,2\nBen,2,1" : "Result\n1\n2");
            new TallyRequest(Optional.empty(), name -> Optional.ofNullable(options.get(name))).tally();
        }
    }
}
