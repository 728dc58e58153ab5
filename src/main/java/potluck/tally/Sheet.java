package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import potluck.setup.Experiment;
import potluck.text.BadInputException;

/** A spreadsheet's cells, for an experiment. Rows and columns are counted from 0. */
public final class Sheet {
    public static final int MOST_BYTES = 1 << 20;

    /** Of the rectangle around all that is written. */
    static final int MOST_CELLS = 4 << 20;

    private final Experiment experiment;
    private final CellReader reader;
    private final boolean isGrid;
    private final Cell blank;
    private final Cell[][] cells;
    private final List<Line> rows = new ArrayList<>();
    private final List<Line> columns = new ArrayList<>();
    private int width;

    /** @param isGrid whether each row is known to be a name, and then a count for each outcome */
    Sheet(Experiment experiment, List<List<String>> texts, char separator, boolean isGrid) {
        this.experiment = experiment;
        this.isGrid = isGrid;
        reader = new CellReader(experiment, separator);
        blank = reader.cell("");
        cells = new Cell[texts.size()][];
        width = isGrid ? 1 + outcomes() : 0;
        int widest = 0;
        for (List<String> text : texts) {
            widest = Math.max(widest, text.size());
        }
        for (int row = 0; row < cells.length; row++) {
            add(row, texts.get(row));
        }
        // A spreadsheet may save thousands of empty columns after the last. The outcomes can need only so many.
        width = Math.max(width, Math.min(widest, width + outcomes()));
        if (area() > MOST_CELLS) {
            throw new BadInputException("It is too large. Its rows times its columns are over 4 million cells.");
        }
        for (int column = 0; column < width; column++) {
            Line line = new Line(this, true, column, usedHeight());
            if (line.has(Cell::isFilled)) {
                columns.add(line);
            }
        }
    }

    private void add(int row, List<String> texts) {
        cells[row] = new Cell[texts.size()];
        int used = 0;
        for (int column = 0; column < texts.size(); column++) {
            cells[row][column] = reader.cell(texts.get(column));
            used = texts.get(column).isEmpty() ? used : column + 1;
        }
        if (used > 0) {
            rows.add(new Line(this, false, row, used));
            width = Math.max(width, used);
        }
    }

    public static void checkSize(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInputException("It is too large. A file of counts is at most 1 MB.");
        }
    }

    Experiment experiment() {
        return experiment;
    }

    /** How many outcomes the experiment has. */
    int outcomes() {
        return experiment.outcomes().size();
    }

    boolean isGrid() {
        return isGrid;
    }

    int width() {
        return width;
    }

    int height() {
        return cells.length;
    }

    /** Down to the last row that is not empty. */
    int usedHeight() {
        return rows.isEmpty() ? 0 : rows.get(rows.size() - 1).number();
    }

    long area() {
        return (long) width * usedHeight();
    }

    /** How many cells a row was written with, empty ones too. */
    int written(int row) {
        return cells[row].length;
    }

    Cell at(int row, int column) {
        return row >= 0 && row < cells.length && column >= 0 && column < cells[row].length ? cells[row][column] : blank;
    }

    /** The cell that this text would be. */
    Cell cell(String text) {
        return reader.cell(text);
    }

    /** Those that are not empty. */
    List<Line> rows() {
        return rows;
    }

    /** Those that are not empty. */
    List<Line> columns() {
        return columns;
    }

    List<Line> lines(boolean areColumns) {
        return areColumns ? columns : rows;
    }

    /** Any row or column. One before the first is blank, and stands for a header that is missing. */
    Line line(boolean isColumn, int index) {
        return new Line(this, isColumn, index, isColumn ? usedHeight() : width);
    }
}
