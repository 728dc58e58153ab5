package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import potluck.experiment.Experiment;
import potluck.text.BadInputException;

/** A spreadsheet's cells, read for an experiment. Rows and columns are counted from 0. */
public final class Sheet {
    public static final int MOST_BYTES = 1 << 20;

    /** Of the rectangle around all that is written. */
    static final int MOST_CELLS = 4 << 20;

    private final Experiment experiment;
    private final CellReader reader;
    private final Cell blank;
    private final Cell[][] cells;
    private final BitSet filledRows = new BitSet();
    private final BitSet filledColumns = new BitSet();
    private final int width;
    private final int height;
    private final int[] lastFigureOfRow;
    private final int[] lastFigureOfColumn;

    Sheet(Experiment experiment, List<Cell[]> rows, CellReader reader) {
        this.experiment = experiment;
        this.reader = reader;
        blank = reader.cell("");
        cells = rows.toArray(new Cell[0][]);
        lastFigureOfRow = new int[cells.length];
        lastFigureOfColumn =
                new int[rows.stream().mapToInt(row -> row.length).max().orElse(0)];
        for (int row = 0; row < cells.length; row++) {
            survey(row);
        }
        width = filledColumns.length();
        height = filledRows.length();
        if ((long) width * height > MOST_CELLS) {
            throw new BadInputException(say("It is too large. Its rows times its columns are over 4 million cells."));
        }
    }

    private void survey(int row) {
        for (int column = 0; column < cells[row].length; column++) {
            Cell cell = cells[row][column];
            if (!cell.text().isEmpty()) {
                filledRows.set(row);
                filledColumns.set(column);
            }
            if (cell.isFigure()) {
                lastFigureOfRow[row] = column;
                lastFigureOfColumn[column] = row;
            }
        }
    }

    public static void checkSize(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInputException(say("It is too large. A sheet is at most 1 MB."));
        }
    }

    Experiment experiment() {
        return experiment;
    }

    /** How many outcomes the experiment has. */
    int outcomes() {
        return experiment.outcomes().size();
    }

    /** How many columns, or rows, it was written with, empty ones too. */
    int written(boolean areColumns) {
        return areColumns ? lastFigureOfColumn.length : cells.length;
    }

    /** Up to the last column, or row, that is not empty. */
    int used(boolean areColumns) {
        return areColumns ? width : height;
    }

    boolean isWritten(int row, int column) {
        return row >= 0 && row < cells.length && column >= 0 && column < cells[row].length;
    }

    Cell at(int row, int column) {
        return isWritten(row, column) ? cells[row][column] : blank;
    }

    /** The cell that this text would be. */
    Cell cell(String text) {
        return reader.cell(text);
    }

    /** Whether a line has a number after this place. */
    boolean hasFigureAfter(Line line, int place) {
        return (line.isColumn() ? lastFigureOfColumn : lastFigureOfRow)[line.index()] > place;
    }

    /** The columns, or the rows, that are not empty. */
    Stream<Line> lines(boolean areColumns) {
        return (areColumns ? filledColumns : filledRows).stream().mapToObj(index -> line(areColumns, index));
    }

    /** The one before the first is blank, and stands for headings that are missing. */
    Line line(boolean isColumn, int index) {
        return new Line(this, isColumn, index);
    }
}
