package potluck.terminal;

import java.io.IOException;
import java.util.Optional;

/** Where answers come from. */
interface Keyboard {
    /** Shows the prompt and waits for a line. Empty once the input has ended. */
    Optional<String> read(String prompt) throws IOException;
}
