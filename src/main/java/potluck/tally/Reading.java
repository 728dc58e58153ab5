package potluck.tally;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * How a class's sheet was read.
 *
 * @param cells those that were counted, as --cells takes them. They can be many, and only JSON lists them
 * @param assumed a sentence on what had to be assumed in order to count them, or nothing
 * @param leftOut the rows and columns that have numbers in them, but were not counted
 * @param otherWay the cells with every doubt decided the other way
 */
public record Reading(
        Supplier<String> cells,
        String assumed,
        List<LineName> leftOut,
        List<Doubt> doubts,
        Optional<String> otherWay) {}
