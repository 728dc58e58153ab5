package potluck;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import potluck.engine.Game;
import potluck.engine.Rules;
import potluck.engine.Seed;
import potluck.games.Games;
import potluck.games.ladder.Ladder;
import potluck.setup.Catalog;
import potluck.setup.GameType;
import potluck.setup.Seating;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.setup.ValueType;
import potluck.simulation.Results;
import potluck.simulation.Simulation;
import potluck.table.Table;
import potluck.text.BadInputException;

/** Short ways to make rules and games. */
public final class Samples {
    /** Every real game, and one that exists only in the tests. */
    public static final Catalog CATALOG = new Catalog(
            Stream.concat(Games.ALL.types().stream(), Stream.of(new Ladder())).toList());

    private Samples() {}

    /** Reads "cherry-o players=2 cherries=5". */
    public static Setup setup(String words) {
        String[] parts = words.split(" ");
        Setup setup = Setup.of(CATALOG.find(parts[0]));
        for (int i = 1; i < parts.length; i++) {
            String[] pair = parts[i].split("=", 2);
            Optional<Setting<?>> setting = setup.type().settings().stream()
                    .filter(each -> each.key().equals(pair[0]))
                    .findFirst();
            setup = pair[0].equals("players")
                    ? setup.withPlayers(pair[1])
                    : setup.withTyped(setting.orElseThrow(), pair[1]);
        }
        return setup;
    }

    public static Rules rules(String words) {
        return setup(words).rules();
    }

    public static Game game(String rules, String... outcomes) {
        Game game = start(rules(rules));
        for (String outcome : outcomes) {
            game = game.play(game.rules().device().find(outcome));
        }
        return game;
    }

    public static Game start(Rules rules) {
        return Game.start(rules, Seating.numbered(rules.players()));
    }

    public static Table table(Setup setup, long seed) {
        return Table.start(setup, Seating.numbered(setup.players()), new Seed(seed), false);
    }

    public static Results simulate(Setup setup, long games, long seed) {
        Simulation simulation = new Simulation(setup, games, new Seed(seed));
        BooleanSupplier playLot = simulation.worker();
        while (simulation.played() < games) {
            playLot.getAsBoolean();
        }
        return simulation.results();
    }

    /** Any game in the catalog, under any small rules that its settings allow and that are not refused. */
    public static Arbitrary<Setup> anySetup() {
        return Arbitraries.randomValue(random -> anySetup(CATALOG, random));
    }

    public static Setup anySetup(Catalog catalog, Random random) {
        GameType type = pick(catalog.types(), random);
        while (true) {
            int players = 1 + random.nextInt(5);
            try {
                Setup setup = Setup.of(type)
                        .withPlayers(players)
                        .withAll(setting -> Optional.of(anyText(setting, players, random)));
                assertThat(setup.rules().players()).isEqualTo(players);
                return setup;
            } catch (BadInputException refused) {
                // Another try.
            }
        }
    }

    private static String anyText(Setting<?> setting, int players, Random random) {
        ValueType<?> type = setting.type();
        Supplier<Object> number = () -> type.min() + random.nextInt(Math.min(12, type.max() - type.min() + 1));
        List<String> words = Stream.concat(type.choices().stream(), Stream.of("dog:1", "bird:3"))
                .toList();
        return switch (type.shape()) {
            case SWITCH -> String.valueOf(random.nextBoolean());
            case CHOICE -> pick(type.choices(), random);
            case NUMBER -> list(1, number);
            case NUMBERS -> list(setting.classicText().split(",").length, number);
            case SEATS -> list(players, () -> pick(List.of(0, 0, 1, 3), random));
            case WORDS -> list(1 + random.nextInt(9), () -> pick(words, random));
        };
    }

    private static String list(int size, Supplier<Object> item) {
        return Stream.generate(item).limit(size).map(String::valueOf).collect(Collectors.joining(","));
    }

    private static <T> T pick(List<T> items, Random random) {
        return items.get(random.nextInt(items.size()));
    }

    public static String resource(String name) {
        try (InputStream in = Samples.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
