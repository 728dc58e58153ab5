package potluck.api;

/** A well-formed request that this table cannot grant, such as a draw in a scorekeeping game. */
public final class TableStateException extends RuntimeException {
    TableStateException(String reason) {
        super(reason);
    }
}
