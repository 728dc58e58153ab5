package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import potluck.experiment.Experiment;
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
        int used = 0;
        for (int row = 0; row < cells.length; row++) {
            used = Math.max(used, add(row, texts.get(row)));
            width = Math.max(width, cells[row].length);
        }
        // A spreadsheet may save thousands of empty columns after the last. The outcomes can need only so many.
        width = isGrid ? Math.max(used, 1 + outcomes()) : Math.min(width, used + outcomes());
        if ((long) width * usedHeight() > MOST_CELLS) {
            throw new BadInputException("It is too large. Its rows times its columns are over 4 million cells.");
        }
        for (int column = 0; column < used; column++) {
            columns.add(line(true, column));
        }
        columns.removeIf(column -> !column.has(Cell::isFilled));
    }

    /** Returns how far along the row is filled. */
    private int add(int row, List<String> texts) {
        cells[row] = new Cell[texts.size()];
        int used = 0;
        for (int column = 0; column < texts.size(); column++) {
            cells[row][column] = reader.cell(texts.get(column));
            used = texts.get(column).isEmpty() ? used : column + 1;
        }
        if (used > 0) {
            rows.add(new Line(this, false, row, used));
        }
        return used;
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
        return rows.isEmpty() ? 0 : rows.get(rows.size() - 1).index() + 1;
    }

    /** How many cells a row was written with, empty ones too. */
    int written(int row) {
        return isGrid ? width : cells[row].length;
    }

    /** The grid has its header before its first row. */
    Cell at(int row, int column) {
        if (isGrid && row == -1 && column > 0 && column <= outcomes()) {
            return cell(experiment.outcomes().get(column - 1));
        }
        return row >= 0 && row < cells.length && column >= 0 && column < cells[row].length ? cells[row][column] : blank;
    }

    /** The cell that this text would be. */
    Cell cell(String text) {
        return reader.cell(text);
    }

    /** The columns, or the rows, that are not empty. */
    List<Line> lines(boolean areColumns) {
        return areColumns ? columns : rows;
    }

    /** Any row or column. One before the first is blank, and stands for a header that is missing. */
    Line line(boolean isColumn, int index) {
        return new Line(this, isColumn, index, isColumn ? usedHeight() : width);
    }
}
