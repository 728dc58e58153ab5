package potluck.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import potluck.text.BadInputException;

/** Holds the counted ways to a plain listing of every way. */
class WaysTest {
    private final Random random = new Random(1);

    @Test
    void randomExperimentsHaveTheWaysThatAListingGives() {
        int tried = 0;
        while (tried < 400) {
            List<String> typed = new ArrayList<>();
            List<List<String>> listing = List.of(List.of());
            for (int runs = random.nextInt(1, 4); runs > 0 && listing.size() < 40; runs--) {
                listing = withRandomRun(listing, typed);
            }
            List<Step> steps = StepsReader.steps(String.join(" then ", typed));
            int rule = random.nextInt(Measure.By.values().length + 2);
            Optional<Measure> measure = Stream.concat(
                            Stream.<Measure>of(Measure.By.values()), Stream.of(new Measure.HowMany("2")))
                    .skip(rule)
                    .findFirst();
            List<String> outcomes =
                    listing.stream().map(way -> outcome(way, measure)).toList();
            try {
                check(
                        measure.map(by -> Experiment.of(steps, by)).orElseGet(() -> Experiment.of(steps)),
                        listing,
                        outcomes);
                tried++;
            } catch (BadInputException refusal) {
                assertThat(outcomes.stream().distinct()).as("%s", typed).hasSizeGreaterThan(200);
            }
        }
    }

    private static void check(Experiment experiment, List<List<String>> listing, List<String> outcomes) {
        WayNumbers numbers = new WayNumbers(experiment);

        assertThat(experiment.allWays()).isEqualTo(listing.size());
        assertThat(experiment.ways())
                .as("%s", experiment.typed().asSteps())
                .doesNotContain(0L)
                .isEqualTo(experiment.outcomes().stream()
                        .map(outcome -> (long) Collections.frequency(outcomes, outcome))
                        .toList());
        assertThat(IntStream.range(0, listing.size())
                        .mapToObj(way -> experiment.outcomes().get(numbers.outcomeOf(way)))
                        .toList())
                .isEqualTo(outcomes);
        assertThat(experiment.outcomeShownBy(listing.get(0))).contains(numbers.outcomeOf(0));
    }

    private List<List<String>> withRandomRun(List<List<String>> listing, List<String> typed) {
        List<String> parts = new ArrayList<>();
        List<String> counters = new ArrayList<>();
        for (int part = random.nextInt(1, 5); part > 0; part--) {
            int label = random.nextInt(-2, 7);
            int size = random.nextInt(1, 3);
            parts.add(label + ":" + size);
            counters.addAll(Collections.nCopies(size, String.valueOf(label)));
        }
        boolean staysOut = counters.size() > 1 && random.nextBoolean();
        int times = staysOut ? random.nextInt(2, Math.min(4, counters.size()) + 1) : random.nextInt(1, 3);
        typed.add("bag " + String.join(",", parts) + " x" + times + (staysOut ? " without replacement" : ""));
        return listing.stream()
                .flatMap(start -> draws(start, counters, times, staysOut))
                .toList();
    }

    private static Stream<List<String>> draws(List<String> start, List<String> bag, int times, boolean staysOut) {
        if (times == 0) {
            return Stream.of(start);
        }
        return IntStream.range(0, bag.size()).boxed().flatMap(counter -> {
            List<String> left = new ArrayList<>(bag);
            List<String> longer = new ArrayList<>(start);
            longer.add(staysOut ? left.remove((int) counter) : left.get(counter));
            return draws(longer, left, times - 1, staysOut);
        });
    }

    private static String outcome(List<String> way, Optional<Measure> measure) {
        if (!(measure.orElse(null) instanceof Measure.By by)) {
            return measure.isPresent() ? "" + Collections.frequency(way, "2") : String.join("+", way);
        }
        LongSummaryStatistics numbers = way.stream().collect(Collectors.summarizingLong(Long::parseLong));
        return String.valueOf(
                switch (by) {
                    case TOTAL -> numbers.getSum();
                    case DIFFERENCE -> numbers.getMax() - numbers.getMin();
                    case PRODUCT -> way.stream().mapToLong(Long::parseLong).reduce(1, Math::multiplyExact);
                    case HIGHEST -> numbers.getMax();
                    case LOWEST -> numbers.getMin();
                });
    }

    @Test
    void theLargestCountsAreExact() {
        String counters = IntStream.rangeClosed(1, 17).mapToObj(String::valueOf).collect(Collectors.joining(","));
        List<Step> all = StepsReader.steps("bag " + counters + " x17 without replacement");
        Experiment dice = Experiment.of(StepsReader.steps("d10 x15"), Measure.By.TOTAL);

        assertThat(Experiment.of(all, Measure.By.PRODUCT).ways()).containsExactly(355_687_428_096_000L);
        assertThat(dice.allWays()).isEqualTo(1_000_000_000_000_000L);
        assertThat(new WayNumbers(dice).partsOf(987_654_321_012_345L))
                .containsExactly(9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5);
    }

    @Test
    void labelsThatCannotComeUpTogetherHaveNoOutcome() {
        Experiment bag = Experiment.of(StepsReader.steps("bag 2,3,4 x2 without replacement"), Measure.By.TOTAL);

        assertThat(bag.outcomeShownBy(List.of("4", "2"))).contains(1);
        assertThat(List.of(List.of("3", "3"), List.of("1", "5"), List.of("2")))
                .allMatch(labels -> bag.outcomeShownBy(labels).isEmpty());
    }
}
