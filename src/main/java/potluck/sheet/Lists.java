package potluck.sheet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The two steps that the reader takes on nearly every list, which may hold half a million lines. */
final class Lists {
    private Lists() {}

    static <T> List<T> where(List<T> items, Predicate<T> test) {
        List<T> passed = new ArrayList<>(items);
        passed.removeIf(test.negate());
        return passed;
    }

    static <T, R> List<R> map(Collection<T> items, Function<T, R> change) {
        return items.stream().map(change).toList();
    }
}
