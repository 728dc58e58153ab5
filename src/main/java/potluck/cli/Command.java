package potluck.cli;

import java.io.IOException;
import picocli.CommandLine.Model.CommandSpec;

/** One of the things that Potluck can be told to do. */
interface Command {
    /** Its options and its help. */
    CommandSpec spec();

    void run(Arguments arguments) throws IOException, InterruptedException;
}
