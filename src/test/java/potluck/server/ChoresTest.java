package potluck.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChoresTest {
    @Test
    void aChoreThatFailsIsLoggedAndThrowsNothingThatWouldEndItsSchedule() {
        List<String> log = new ArrayList<>();
        Runnable starved = () -> {
            throw new OutOfMemoryError("Java heap space");
        };

        Server.outlivingFailures(starved, log::add).run();

        assertThat(log).containsExactly("A fault in Potluck: java.lang.OutOfMemoryError: Java heap space");
    }
}
