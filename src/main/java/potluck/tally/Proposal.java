package potluck.tally;

import java.util.List;

/**
 * The cells that the reader would count.
 *
 * @param doubts the lines that it has left out without being sure
 */
record Proposal(Cells cells, List<Doubt> doubts) {}
