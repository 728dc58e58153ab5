package potluck.sheet;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import potluck.text.Sentence;

/**
 * What some cells of a sheet hold.
 *
 * @param assumed what had to be taken for granted in order to count them
 * @param leftOut the rows and columns that have numbers in them, but were not counted
 * @param cells those that were counted, as --cells takes them. They can be many, and only JSON lists them
 */
public record Reading(
        List<Student> students,
        Optional<Sentence> assumed,
        List<LineName> leftOut,
        List<Doubt> doubts,
        Supplier<String> cells) {
    Reading withCells(Supplier<String> spelled) {
        return new Reading(students, assumed, leftOut, doubts, spelled);
    }

    /** Something amiss in a line, which changes no count. */
    public record Doubt(LineName where, Sentence reason) {}
}
