package potluck.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A path through an experiment's tree.
 *
 * @param labels what each step shows
 * @param branches how many of each step's ways give that label, after the labels before it
 */
public record Path(List<String> labels, List<Integer> branches) {
    /** All that can happen, with the first step changing slowest. There are none if they are too many. */
    public static List<Path> through(List<Step> steps, int most) {
        List<Path> paths = List.of(new Path(List.of(), List.of()));
        for (Step step : steps) {
            List<Path> longer = new ArrayList<>();
            for (Path path : paths) {
                step.branchesAfter(path.labels).forEach((label, ways) -> longer.add(path.then(label, ways)));
            }
            if (longer.size() > most) {
                return List.of();
            }
            paths = longer;
        }
        return steps.isEmpty() ? List.of() : paths;
    }

    private Path then(String label, int ways) {
        return new Path(
                Stream.concat(labels.stream(), Stream.of(label)).toList(),
                Stream.concat(branches.stream(), Stream.of(ways)).toList());
    }

    public long ways() {
        return branches.stream().mapToLong(ways -> ways).reduce(1, (one, other) -> one * other);
    }

    /** Such as "red+heads". */
    public String name() {
        return String.join("+", labels);
    }
}
