package potluck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import potluck.cherryo.CherryO;
import potluck.chicago.Chicago;
import potluck.engine.Catalog;
import potluck.engine.Chance;
import potluck.engine.Game;
import potluck.engine.Refusal;
import potluck.engine.Rules;
import potluck.engine.Seating;
import potluck.engine.Setting;
import potluck.engine.Setup;
import potluck.table.Table;

/** Short ways to make rules and games. */
public final class Samples {
    public static final Catalog CATALOG = new Catalog(List.of(CherryO.KIND, Chicago.KIND));

    private Samples() {}

    /** Reads "cherry-o players=2 cherries=5". */
    public static Setup setup(String words) {
        String[] parts = words.split(" ");
        Setup setup = Setup.of(CATALOG.find(parts[0]));
        for (int i = 1; i < parts.length; i++) {
            String[] pair = parts[i].split("=", 2);
            Optional<Setting> setting = setup.kind().settings().stream()
                    .filter(each -> each.key().equals(pair[0]))
                    .findFirst();
            setup = pair[0].equals("players") ? setup.withPlayers(pair[1]) : setup.with(setting.orElseThrow(), pair[1]);
        }
        return setup;
    }

    public static Rules rules(String words) {
        return setup(words).rules();
    }

    public static Game game(String rules, String... outcomes) {
        Game game = start(rules(rules));
        for (String outcome : outcomes) {
            game = game.play(game.rules().read(outcome));
        }
        return game;
    }

    public static Game start(Rules rules) {
        return Game.start(rules, Seating.numbered(rules.players()));
    }

    public static Table table(Rules rules, long seed) {
        return new Table(start(rules), new Chance(seed), false, List.of());
    }

    /** Either game, under house rules of every kind that it accepts. */
    public static Arbitrary<Rules> anyRules() {
        Arbitrary<String> section =
                Arbitraries.of("0", "1", "1", "2", "3", "4", "7", "bird", "dog:1", "bird:3", "spill");
        Arbitrary<String> cherryO = Combinators.combine(
                        Arbitraries.integers().between(1, 12),
                        section.list().ofMinSize(1).ofMaxSize(9),
                        Arbitraries.of(true, false),
                        Arbitraries.of("0", "0", "1", "3").list().ofMinSize(1).ofMaxSize(5))
                .as((cherries, spinner, exact, start) ->
                        "cherry-o cherries=" + cherries + " spinner=" + String.join(",", spinner) + " exactFinish="
                                + exact + " headStart=" + String.join(",", start));
        Arbitrary<Integer> sides = Arbitraries.integers().between(1, 9);
        Arbitrary<String> chicago = Combinators.combine(
                        Arbitraries.integers().between(1, 5),
                        sides,
                        sides,
                        Arbitraries.of("target", "one"),
                        Arbitraries.of(true, false))
                .as((players, first, second, scoring, either) -> "chicago players=" + players + " dice=" + first + ","
                        + second + " scoring=" + scoring + " eitherDie=" + either);
        return Arbitraries.oneOf(cherryO.filter(Samples::isAccepted), chicago)
                .map(Samples::rules)
                .withoutEdgeCases();
    }

    private static boolean isAccepted(String words) {
        try {
            return rules(words) != null;
        } catch (Refusal refused) {
            return false;
        }
    }

    public static String resource(String name) {
        try (InputStream in = Samples.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
