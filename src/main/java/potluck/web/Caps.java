package potluck.web;

/**
 * How much one server takes on.
 *
 * @param tablesInMemory the tables used least lately give way to others, and are read again from disk when needed
 * @param bytesInMemory of those tables' files and JSON, which stand for the room that they take
 * @param jobs how many simulations may be running or waiting, and likewise calculations and uploads
 */
public record Caps(int tablesInMemory, int bytesInMemory, int tablesOnDisk, int streams, int jobs) {
    public static final Caps USUAL = new Caps(1_000, 8 << 20, 10_000, 2_000, 64);
}
