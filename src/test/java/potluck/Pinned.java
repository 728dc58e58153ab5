package potluck;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import potluck.data.Json;
import potluck.data.JsonValue;

/**
 * One answer that a release gave, and that its docs promised. A pin changes only for a break that the changelog names. A
 * later release may add fields, rows and columns, offer more games and settings, reword its sentences, differ by 1e-10,
 * and draw other games from a simulation's seed. Text for people is held to its figures and names, in their order.
 *
 * <p>A search may find other rules, so suggestions are held here to their fields and types. {@code ReleasedCommandsTest}
 * holds the rules that were suggested to the chances that were given for them.
 */
public record Pinned(String release, Tree entry) {
    public static final List<String> RELEASES = List.of("release-1.0", "release-1.1", "release-1.2", "release-1.3");

    private static final double CLOSE = 1e-10;
    private static final Set<String> FREE_TEXT =
            Set.of("error", "text", "help", "howToPlay", "label", "houseRules", "misses");
    private static final Pattern GROWING_LISTS = Pattern.compile("json|.*\\.(settings|presets|choices)");
    private static final Set<String> NOT_LUCK = Set.of("game", "players", "rules", "games", "seed", "expected");

    public static List<Pinned> in(String file) {
        return RELEASES.stream()
                .flatMap(release ->
                        Samples.resource(release + "/" + file).lines().map(line -> new Pinned(release, Tree.of(line))))
                .toList();
    }

    /** Sends the routes' requests in order. In a path, {id} is the table that was made last. */
    public static void assertRoutesKeptBy(Predicate<Tree> applies, Backend backend) throws IOException {
        String id = "";
        for (Pinned pinned : in("routes.jsonl")) {
            Tree entry = pinned.entry();
            if (applies.test(entry)) {
                Client.Answer answer =
                        backend.send(entry.text("method"), entry.text("path").replace("{id}", id), entry.text("body"));
                assertThat(answer.status()).as(pinned + ": " + answer.body()).isEqualTo(pinned.status());
                if (answer.headers() != null && entry.node().find("type").isPresent()) {
                    assertThat(answer.header("Content-Type")).startsWith(entry.text("type"));
                }
                pinned.assertKeptBy(answer.body());
                id = answer.status() == 201 ? answer.json().text("id") : id;
            }
        }
    }

    /** Whatever answers the routes. One that is not HTTP gives no headers. */
    public interface Backend {
        Client.Answer send(String method, String path, String body) throws IOException;
    }

    public int status() {
        return (int) entry.number("status");
    }

    public void assertKeptBy(String answer) {
        if (entry.at("json").value() != null) {
            JsonValue then = entry.at("json");
            boolean simulated = then.isObject() && then.find("expected").isPresent();
            JsonValue now = Tree.of(answer).node();
            if (simulated) {
                then.keys().forEach(key -> assertKept(then.get(key), now.get(key), NOT_LUCK.contains(key)));
            } else {
                assertKept(
                        then, now, !then.isObject() || then.find("suggestions").isEmpty());
            }
        } else if (entry.at("csv").value() != null) {
            assertRowsKept(entry.text("csv").lines().toList(), answer.lines().toList());
        } else if (entry.at("text").value() != null) {
            assertThat(answer)
                    .containsSubsequence(entry.at("text")
                            .items()
                            .map(word -> word.text(text -> text))
                            .toList());
        }
    }

    /** The same figures, in whatever other answer they stand. */
    public static void assertKept(JsonValue then, JsonValue now) {
        assertKept(then, now, true);
    }

    /** Where the values are free to change, only the fields and their types are held. */
    private static void assertKept(JsonValue then, JsonValue now, boolean sameValues) {
        if (then.isObject()) {
            assertThat(now.keys()).as(then.path()).containsAll(then.keys());
            for (String key : then.keys().stream()
                    .filter(each -> !meetsABreak(then, each))
                    .toList()) {
                boolean isTableId = key.equals("id") && then.find("turns").isPresent();
                boolean free = isTableId || FREE_TEXT.contains(key);
                then.find(key).ifPresent(value -> assertKept(value, now.get(key), sameValues && !free));
                assertThat(now.find(key).isPresent())
                        .as(key)
                        .isEqualTo(then.find(key).isPresent());
            }
        } else if (then.value() instanceof List<?> items) {
            List<JsonValue> present = now.items().toList();
            int held = sameValues ? items.size() : Math.min(1, items.size());
            assertThat(present).as(then.path()).hasSizeGreaterThanOrEqualTo(held);
            if (sameValues && !GROWING_LISTS.matcher(then.path()).matches()) {
                assertThat(present).as(then.path()).hasSameSizeAs(items);
            }
            List<JsonValue> pinned = then.items().toList();
            IntStream.range(0, held).forEach(i -> assertKept(pinned.get(i), present.get(i), sameValues));
        } else if (then.value() != null) {
            assertThat(now.value()).as(then.path()).hasSameClassAs(then.value());
            if (sameValues) {
                assertSame(Json.onOneLine(then.value()), Json.onOneLine(now.value()), then.path());
            }
        }
    }

    /** Since 2.0 a rare outcome no longer leaves the test of luck out, and what could change a count is no mere doubt. */
    private static boolean meetsABreak(JsonValue then, String key) {
        return key.equals("pValue") && then.find(key).isEmpty()
                || key.equals("doubts") && then.get(key).items().findAny().isPresent();
    }

    private static void assertRowsKept(List<String> then, List<String> now) {
        assertThat(now.get(0)).startsWith(then.get(0));
        if (then.get(0).endsWith(",misses")) {
            assertThat(now.get(1)).matches("\"?'--players .*?(,[\\d.]+){3,},.*");
            return;
        }
        boolean simulated = then.get(0).endsWith(",count,observed");
        assertThat(now).hasSizeGreaterThanOrEqualTo(then.size());
        for (int row = 1; row < then.size(); row++) {
            String[] cells = then.get(row).split(",", -1);
            for (int column = 0; column < cells.length - (simulated ? 2 : 0); column++) {
                assertSame(cells[column], now.get(row).split(",", -1)[column], then.get(row));
            }
        }
    }

    private static void assertSame(String then, String now, String where) {
        if (then.matches("-?\\d+(\\.\\d+)?([eE]-?\\d+)?")) {
            double figure = Double.parseDouble(then);
            assertThat(Double.parseDouble(now)).as(where).isCloseTo(figure, within(CLOSE * Math.max(1, figure)));
        } else {
            assertThat(now).as(where).isEqualTo(then);
        }
    }

    @Override
    public String toString() {
        return release + ": " + entry.text(entry.node().find("command").isPresent() ? "command" : "path");
    }
}
