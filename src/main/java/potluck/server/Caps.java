package potluck.server;

/**
 * How much one server takes on.
 *
 * @param bytesInMemory of open tables' files and JSON. Other tables are read again from disk when they are needed
 * @param bytesQueued of events that listeners have yet to read
 * @param jobs how many simulations may be running or waiting, and likewise calculations and uploads
 */
public record Caps(int bytesInMemory, int bytesQueued, int tablesOnDisk, int streams, int jobs) {
    public static final Caps USUAL = new Caps(24 << 20, 24 << 20, 100_000, 4_000, 64);
}
