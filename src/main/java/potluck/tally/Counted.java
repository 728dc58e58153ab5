package potluck.tally;

import java.util.List;
import potluck.text.BadInputException;

/** What some cells of a sheet hold, taken as counts or as single results. */
interface Counted {
    List<Tally.Student> students();

    /** The lines with numbers in them that have none of the cells. */
    List<LineName> leftOut();

    /** What had to be assumed in order to count them, as a sentence. Or nothing. */
    String assumed();

    /** The lines that are unlike the rest. */
    List<Doubt> doubts();

    static BadInputException tooManyAt(Line line) {
        return line.refusal("There are more than " + Tally.MOST_STUDENTS + " students.");
    }
}
