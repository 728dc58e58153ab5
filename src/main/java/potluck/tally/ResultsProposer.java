package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Proposes which cells hold what came up, one trial after another. */
final class ResultsProposer {
    private final Sheet sheet;
    private final int dice;
    private final List<Line> rows = new ArrayList<>();
    private final List<Integer> indexes = new ArrayList<>();
    private final List<Doubt> doubts = new ArrayList<>();
    private Line header;
    private boolean rowsHaveLabels;

    private ResultsProposer(Sheet sheet) {
        this.sheet = sheet;
        dice = sheet.experiment().diceCount();
        header = sheet.line(false, -1);
    }

    static Proposal propose(Sheet sheet) {
        return new ResultsProposer(sheet).propose();
    }

    private Proposal propose() {
        for (Line row : sheet.rows().subList(passTheTop(), sheet.rows().size())) {
            if (holdsResults(row)) {
                rows.add(row);
                indexes.add(row.index());
            }
        }
        List<Integer> places = withoutTheirSum(headedAsResults(candidates()));
        if (places.isEmpty()) {
            throw new BadInputException("Nothing in it is an outcome of this spinner or these dice.");
        }
        Cells cells = new Cells(sheet);
        for (Line row : rows) {
            boolean isAbsent = row.count(places, cell -> cell.isText() && cell.is(Kind.ABSENT) && !cell.isResult()) > 0;
            cells.add(
                    row,
                    isAbsent
                            ? places.stream()
                                    .filter(place -> !row.cell(place).is(Kind.ABSENT))
                                    .toList()
                            : places);
        }
        return new Proposal(cells, doubts);
    }

    /** Takes the header, and returns the place among the rows where the results start. */
    private int passTheTop() {
        List<Line> all = sheet.rows();
        for (int i = 0; i < all.size(); i++) {
            Line row = all.get(i);
            boolean isLast = i + 1 == all.size();
            if (ResultsHeader.mayBe(row)) {
                header = ResultsHeader.nearer(header, row);
            } else if (!isLast && ResultsHeader.areTheOutcomes(row.at(row.places(Cell::isValue)), sheet)) {
                throw row.refusal("This names each outcome once, as the header of counts does.");
            } else if (row.has(Cell::mayBeResult) && !row.isTitle() && (isLast || !isTitleOver(row, all.get(i + 1)))) {
                return i;
            }
        }
        return all.size();
    }

    /** Such as "Rolls each" and "20", above the header. */
    private boolean isTitleOver(Line row, Line next) {
        return !ResultsHeader.isSure(header)
                && row.label().isText()
                && !row.label().isResult()
                && row.count(Cell::mayBeResult) == 1
                && ResultsHeader.mayBe(next)
                && (ResultsHeader.isSure(next) || !row.has(Cell::isResult));
    }

    private boolean holdsResults(Line row) {
        Cell label = row.cell(row.first(Cell::isFilled));
        boolean isSummary = !label.isValue()
                && (row.isTitle() || (!label.is(Kind.TITLE) && label.is(Kind.TOTAL, Kind.DERIVED) && !rows.isEmpty()));
        return row.has(Cell::mayBeResult) && !isSummary && !repeatsHeader(row);
    }

    private boolean repeatsHeader(Line row) {
        if (header.index() < 0 || row.size() != header.size()) {
            return false;
        }
        List<Integer> places = Line.range(1, row.size());
        return row.size() > 1
                && row.at(places).equals(header.at(places))
                && (row.cell(0) == header.cell(0) || row.cell(0).isCorner() || places.size() >= ResultsHeader.SURE_RUN);
    }

    /** The columns that are neither names, nor running numbers, nor worked out from the results. */
    private List<Integer> candidates() {
        List<Integer> places = new ArrayList<>();
        for (Line column : sheet.columns()) {
            Cell heading = header.cell(column.index());
            if (places.size() < 2 && (heading.is(Kind.COUNT) || heading.word().equals("tally"))) {
                throw header.refusal(UserText.quote(heading.text()) + " is a column of counts.");
            }
            List<Cell> cells = column.at(indexes);
            cells.removeIf(Cell::isBlank);
            if (cells.isEmpty()) {
                continue;
            }
            if (heading.is(Kind.NAME) || (places.isEmpty() && areLabels(heading, cells))) {
                rowsHaveLabels = true;
            } else if (places.isEmpty() ? !leadsIn(heading, column, cells) : holdsMore(heading, cells, places.size())) {
                places.add(column.index());
            }
        }
        return places;
    }

    private static boolean areLabels(Cell heading, List<Cell> cells) {
        if (heading.is(Kind.TRIAL, Kind.DIE)) {
            return false;
        }
        return cells.get(0).is(Kind.DATE)
                || (cells.stream().noneMatch(Cell::isFigure)
                        && cells.stream().filter(Cell::isResult).count() * 2 < cells.size());
    }

    private boolean headsATrial(int place) {
        Cell heading = header.cell(place);
        return heading.is(Kind.TRIAL, Kind.DIE)
                || (heading.word().endsWith("1")
                        && header.cell(place + 1).word().equals(heading.word().replace('1', '2')));
    }

    /** Whether a column before any results numbers the rows, or says something else about them. */
    private boolean leadsIn(Cell heading, Line column, List<Cell> cells) {
        if (headsATrial(column.index()) || rows.get(0).size() <= column.number()) {
            return heading.is(Kind.NUMBERING);
        }
        if (describesTheRows(heading, cells)) {
            return true;
        }
        if (ResultsHeader.areTheOutcomes(cells, sheet) && !heading.word().matches("roll|spin|toss")) {
            throw rows.get(0).refusal("Each outcome stands once down the side, as in a table of counts.");
        }
        return numbersTheRows(heading, column, cells);
    }

    /** "Period" heads a column of periods. "Period 3" is a title, or heads that period's results. */
    private boolean describesTheRows(Cell heading, List<Cell> cells) {
        long results = cells.stream().filter(Cell::isResult).count();
        boolean isTitle =
                heading.word().contains(" ") || header.size() < rows.get(0).size();
        return heading.is(Kind.NUMBERING, Kind.PERSON)
                || (heading.is(Kind.DERIVED) && !heading.word().equals("difference"))
                || (results == 0 && cells.size() > 2)
                || (heading.is(Kind.TITLE) && (!isTitle || results < cells.size()));
    }

    /** The numbers may start again for each student. */
    private boolean numbersTheRows(Cell heading, Line column, List<Cell> cells) {
        boolean inRuns = Line.countUp(cells.subList(0, Math.min(2, cells.size())))
                && IntStream.range(1, cells.size())
                        .allMatch(i -> cells.get(i).count() == 1
                                || cells.get(i).count() == cells.get(i - 1).count() + 1);
        boolean isSure = cells.size() >= ResultsHeader.SURE_RUN;
        if (!inRuns || heading.is(Kind.OUTCOME)) {
            return inRuns;
        }
        boolean inOneRun = Line.countUp(cells);
        if (inOneRun ? !isSure : isSure && sheet.outcomes() > 2) {
            doubts.add(Doubt.about(column, heading.text(), "It may be results, or only number the rows."));
        }
        return inOneRun;
    }

    /** A total straight after the dice goes with them, to show that they are dice. */
    private boolean holdsMore(Cell heading, List<Cell> cells, int soFar) {
        if (heading.is(Kind.TOTAL, Kind.DERIVED, Kind.COUNT)) {
            return heading.is(Kind.TOTAL) && soFar > 1 && soFar == dice;
        }
        return heading.isBlank()
                || heading.is(Kind.TRIAL, Kind.DIE)
                || cells.stream().anyMatch(Cell::mayBeResult);
    }

    /** Where some columns are headed as the results, or are headed alike, the others with a heading are not results. */
    private List<Integer> headedAsResults(List<Integer> places) {
        Set<Integer> headed = Set.copyOf(plainlyHeaded(places));
        if (headed.isEmpty() || (dice > 1 && header.count(places, cell -> cell.is(Kind.DIE)) == 1)) {
            return places;
        }
        List<Integer> kept = new ArrayList<>();
        for (int place : places) {
            Cell heading = header.cell(place);
            if (headed.contains(place) || (heading.isBlank() && !kept.isEmpty())) {
                kept.add(place);
            } else if (mayBeResults(heading, header.crossing(place))) {
                String reason = "It was left out, since it is not headed as the results are.";
                doubts.add(Doubt.about(header.crossing(place), heading.text(), reason));
            }
        }
        return kept;
    }

    private List<Integer> plainlyHeaded(List<Integer> places) {
        return Stream.of(
                        where(places, cell -> cell.is(Kind.TRIAL, Kind.DIE)),
                        where(places, cell -> cell.is(Kind.RESULT)),
                        where(places, cell -> cell.is(Kind.OUTCOME) && !cell.is(Kind.TOTAL)))
                .filter(headed -> !headed.isEmpty())
                .findFirst()
                .orElseGet(() -> rowsHaveLabels ? ResultsHeader.alike(header, places) : List.of());
    }

    /** Beside several dice, a column that is headed as an outcome is what they make. */
    private boolean mayBeResults(Cell heading, Line column) {
        return !heading.is(Kind.TITLE, Kind.NUMBERING, Kind.TOTAL)
                && !(dice > 1 && heading.is(Kind.OUTCOME))
                && column.count(indexes, cell -> cell.isFilled() && !cell.isResult()) == 0;
    }

    private List<Integer> where(List<Integer> places, Predicate<Cell> heading) {
        return places.stream().filter(place -> heading.test(header.cell(place))).toList();
    }

    /** After a column for each die may stand what they make, or their sum. */
    private List<Integer> withoutTheirSum(List<Integer> places) {
        if (dice < 2
                || places.size() != dice + 1
                || header.cell(places.get(dice)).is(Kind.TRIAL, Kind.DIE)) {
            return places;
        }
        List<Integer> ofDice = places.subList(0, dice);
        boolean isSum = header.cell(places.get(dice)).is(Kind.TOTAL)
                || rows.stream().allMatch(row -> ResultsList.makes(row, ofDice, row.cell(places.get(dice))));
        return isSum ? ofDice : places;
    }
}
