package potluck.browser;

/** Stands in for the generator's own helper, which looks for a faster way by means that a browser lacks. */
final class BrowserPhiloxSupport {
    private static final long HALF = 0xFFFF_FFFFL;

    private BrowserPhiloxSupport() {}

    /** The top 64 bits of the product of two unsigned numbers, by long multiplication of their halves. */
    static long unsignedMultiplyHigh(long a, long b) {
        long lowByLow = (a & HALF) * (b & HALF);
        long highByLow = (a >>> Integer.SIZE) * (b & HALF) + (lowByLow >>> Integer.SIZE);
        long lowByHigh = (a & HALF) * (b >>> Integer.SIZE) + (highByLow & HALF);
        return (a >>> Integer.SIZE) * (b >>> Integer.SIZE)
                + (highByLow >>> Integer.SIZE)
                + (lowByHigh >>> Integer.SIZE);
    }
}
