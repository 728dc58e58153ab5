package potluck.games.spinner;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.setup.Setting;
import potluck.setup.Setup;
import potluck.setup.ValueType;

/** The tree of a spinner game. */
public final class CherryTree {
    public static final ValueType<Integer> SIZE = ValueType.number(1, 40);

    private CherryTree() {}

    /** Every size from the least, with the present spinner and, unless that was chosen, with each of the others. */
    public static List<List<Setup>> variations(Setup start, Setting<Integer> size, int least, List<String> others) {
        Setting<?> spinner = start.type().spinnerOrDice();
        Stream<Setup> withOthers =
                start.has(spinner) ? Stream.empty() : others.stream().map(each -> start.withTyped(spinner, each));
        return Stream.concat(Stream.of(start), withOthers)
                .map(setup -> IntStream.rangeClosed(least, SIZE.max())
                        .mapToObj(cherries -> setup.with(size, cherries))
                        .toList())
                .toList();
    }
}
