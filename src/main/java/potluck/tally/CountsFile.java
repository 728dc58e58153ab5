package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import potluck.data.Csv;
import potluck.data.CsvParser;
import potluck.setup.Experiment;
import potluck.text.BadInputException;
import potluck.text.UserText;
import potluck.text.Words;

/** Reads tallies of a real spinner or real dice, as a spreadsheet saves them or a teacher pastes them. */
public final class CountsFile {
    public static final int MOST_BYTES = 1 << 20;

    private static final int LONGEST_NAME = 100;

    private final CountsHeader header;
    private final List<Tally.Student> students = new ArrayList<>();

    private CountsFile(CountsHeader header) {
        this.header = header;
    }

    public static Tally read(Experiment experiment, String text) {
        checkSize(text.length());
        if (text.contains("\0") || text.startsWith("PK\3\4")) {
            throw new BadInputException("It is a workbook. Save it as CSV first.");
        }
        CountsHeader header = CountsHeader.find(text, experiment.outcomes());
        List<Tally.Student> students = new CountsFile(header).students(CsvParser.rows(text, header.separator()));
        Tally tally = new Tally(experiment, students, Optional.empty(), List.of());
        if (tally.trials() == 0 || tally.trials() > Tally.MOST_TRIALS_IN_ALL) {
            throw new BadInputException("Its counts add up to " + Words.number(tally.trials())
                    + ". They must be from 1 to " + Words.number(Tally.MOST_TRIALS_IN_ALL) + " in all.");
        }
        return tally;
    }

    public static void checkSize(int bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInputException("It is too large. A file of counts is at most 1 MB.");
        }
    }

    private List<Tally.Student> students(List<List<String>> rows) {
        List<Integer> filled = IntStream.range(header.row() + 1, rows.size())
                .filter(row -> rows.get(row).stream().anyMatch(cell -> !cell.isEmpty()))
                .filter(row -> !rows.get(row).equals(rows.get(header.row())) && !isNote(rows.get(row)))
                .boxed()
                .toList();
        for (int row : filled) {
            add(row, rows.get(row), row == filled.get(filled.size() - 1));
        }
        return students;
    }

    /** A line of text under the table. A student with no counts would still have empty cells. */
    private boolean isNote(List<String> cells) {
        return cells.size() == 1 && header.isNameColumn(0);
    }

    private void add(int row, List<String> cells, boolean last) {
        String name = IntStream.range(0, cells.size())
                .filter(column ->
                        header.isNameColumn(column) && !cells.get(column).isEmpty())
                .mapToObj(cells::get)
                .collect(Collectors.joining(" "));
        List<Integer> counts = header.outcomeColumns().stream()
                .map(column -> count(row, cells, column))
                .toList();
        checkOtherColumns(row, cells, counts.stream().mapToLong(count -> count).sum());
        boolean addsUp = IntStream.range(0, counts.size())
                .allMatch(i -> counts.get(i)
                        == students.stream()
                                .mapToLong(each -> each.counts().get(i))
                                .sum());
        if (CountsHeader.saysTotal(name)) {
            if (!addsUp && counts.stream().anyMatch(count -> count > 0)) {
                throw refusal(row, "These totals are not the sums of the rows above. Mend them, or delete the row.");
            }
        } else if (name.isEmpty() && addsUp && last && students.size() > 1) {
            throw refusal(row, "It has no name and is the sum of the rows above. Call it Total, or name its student.");
        } else if (students.size() == Tally.MOST_STUDENTS) {
            throw refusal(row, "There are more than " + Tally.MOST_STUDENTS + " students.");
        } else if (name.length() > LONGEST_NAME) {
            throw refusal(row, "The name " + UserText.quote(name) + " is over " + LONGEST_NAME + " characters long.");
        } else {
            students.add(new Tally.Student(
                    name.isEmpty() ? String.valueOf(students.size() + 1) : Csv.unguarded(name), counts));
        }
    }

    /** Notes are passed over, but a number that belongs nowhere may be a count that has slipped out of its column. */
    private void checkOtherColumns(int row, List<String> cells, long sum) {
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            if (cell.isEmpty() || header.outcomeColumns().contains(column) || header.isNameColumn(column)) {
                continue;
            }
            if (header.isTotalColumn(column) && count(row, cells, column) != sum) {
                throw refusal(row, "Its total is " + UserText.quote(cell) + ", but its counts add up to " + sum + ".");
            }
            if (!header.isTotalColumn(column) && UserText.wholeNumber(cell).isPresent()) {
                throw refusal(
                        row,
                        UserText.quote(cell) + " is in column " + (column + 1)
                                + ", which is neither an outcome nor a total. Move it, or delete that column.");
            }
        }
    }

    private int count(int row, List<String> cells, int column) {
        String cell = column < cells.size() ? cells.get(column) : "";
        String digits = UserText.word(cell).replaceFirst("^'", "").replaceFirst("[.,]0{1,2}$", "");
        if (digits.isEmpty() || digits.equals("-")) {
            return 0;
        }
        // Only where commas separate the cells is a comma in a number sure to mark thousands.
        String thousands = header.separator() == ',' ? "[, ']" : "[ ']";
        long count = UserText.wholeNumber(
                        digits.matches("\\d{1,3}(" + thousands + "\\d{3})+")
                                ? digits.replaceAll(thousands, "")
                                : digits)
                .orElse(-1);
        if (count < 0 || count > Tally.MOST_TRIALS_IN_ALL) {
            throw refusal(
                    row,
                    UserText.quote(cell) + " under "
                            + UserText.escaped(header.cells().get(column))
                            + " is not a count. Use a whole number in plain digits, up to "
                            + Words.number(Tally.MOST_TRIALS_IN_ALL) + ".");
        }
        return (int) count;
    }

    static BadInputException refusal(int row, String reason) {
        return new BadInputException("Row " + (row + 1) + ": " + reason);
    }
}
