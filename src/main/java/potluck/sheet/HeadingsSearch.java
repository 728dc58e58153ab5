package potluck.sheet;

import static potluck.sheet.Lists.where;
import static potluck.text.Sentence.say;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import potluck.text.Sentence;

/** Finds the line that holds a sheet's headings, and so which way the outcomes run. */
final class HeadingsSearch {
    /** Further down than this, a line is not taken for the headings. */
    private static final int MOST_TITLES = 100;

    private HeadingsSearch() {}

    /** The first line that names every outcome, or else the first that names some. */
    static Headings among(Stream<Line> lines, Function<Line, Headings> reader, Headings none) {
        List<Headings> likely = lines.limit(MOST_TITLES)
                .map(reader)
                .filter(HeadingsSearch::areLikely)
                .toList();
        return Stream.concat(likely.stream().filter(Headings::areComplete), likely.stream())
                .findFirst()
                .orElse(none);
    }

    /** The places where a line names an outcome. Of two that name the same, one with no numbers is none. */
    static Headings in(Line line) {
        List<Integer> named = line.places(cell -> cell.named() >= 0);
        List<Integer> filled = where(named, place -> hasFigures(line, place));
        if (filled.isEmpty()) {
            return new Headings(line, filled);
        }
        if (line.sheet().outcomes() == 2 && filled.size() == 1) {
            List<Integer> totals = where(line.places(Headings::headsTrials), place -> hasFigures(line, place));
            if (!totals.isEmpty()) {
                return new Headings(
                        line, Stream.of(filled.get(0), totals.get(0)).sorted().toList());
            }
        }
        Set<Integer> withFigures = new HashSet<>();
        filled.forEach(place -> withFigures.add(line.cell(place).named()));
        return new Headings(
                line,
                where(
                        named,
                        place -> hasFigures(line, place)
                                || !withFigures.contains(line.cell(place).named())));
    }

    private static boolean hasFigures(Line line, int place) {
        return line.sheet().hasFigureAfter(line.crossing(place), line.index());
    }

    /** Bare numbers may well be a student's counts, or the students' own numbers. */
    private static boolean areLikely(Headings headings) {
        Line line = headings.line();
        if (line.count(headings.places(), cell -> cell.named() != Outcomes.NONE) == 0) {
            return false;
        }
        boolean isTopRow = !line.isColumn() && (headings.areOverNames() || headings.areInOrder());
        boolean hasOnlyOutcomes = headings.areComplete()
                && line.places(Cell::isCount).size() == line.sheet().outcomes();
        return !headings.areBareNumbers() || headings.areOfOutcomes() || isTopRow || hasOnlyOutcomes;
    }

    /** Whether some lie in the table that the others head. In its first line, only faulty ones do. */
    static boolean areWithin(Headings some, Headings others) {
        if (!some.exist()
                || !others.areComplete()
                || others.line().index() > some.places().get(0)) {
            return false;
        }
        boolean areFaulty = !some.areComplete()
                || !some.repeated().isEmpty()
                || !some.strays().isEmpty();
        return some.line().index() >= others.places().get(0) + (areFaulty ? 0 : 1);
    }

    /**
     * Whether the outcomes run down the side.
     *
     * @param isSquare whether the columns of counts are as many as the outcomes
     */
    static boolean runDown(Headings across, Headings down, boolean isSquare, Asker asker) {
        if (!down.exist() || (across.areComplete() && (across.areOverNames() || !down.areComplete()))) {
            return false;
        }
        boolean mayNumberStudents =
                down.line().countsUp(down.places()) && !down.areOfOutcomes() && (isSquare || down.areOverNames());
        if (!across.areComplete() && !mayNumberStudents) {
            return down.areComplete() || !across.exist();
        }
        LineName column = down.line().name();
        Sentence text = say("{column:capital} may name the outcomes, or the students. Which is it?", column.phrase());
        List<Sentence> choices = List.of(say("Take each row for a student"), say("Take each column for a student"));
        return asker.choose("direction", column, text, choices) == 1;
    }
}
