package potluck.web;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import potluck.engine.Words;

/** Who is listening to which table. */
final class Audience {
    private final int most;
    private final Map<Listener, String> tables = new ConcurrentHashMap<>();

    Audience(int most) {
        this.most = most;
    }

    synchronized void admit(String id, Listener listener) {
        tables.keySet().removeIf(Listener::hasEnded);
        if (tables.size() >= most) {
            throw Rejection.atCap("The server has " + Words.count(most, "event stream")
                    + " open, which is its limit. Close some of the pages that show a table.");
        }
        tables.put(listener, id);
    }

    void tell(String id, String json) {
        byte[] event = Listener.event(json);
        at(id).forEach(listener -> listener.send(event));
    }

    void dismiss(String id) {
        at(id).forEach(Listener::end);
    }

    void ping() {
        tables.keySet().removeIf(Listener::hasEnded);
        tables.keySet().forEach(Listener::ping);
    }

    private Stream<Listener> at(String id) {
        return tables.entrySet().stream()
                .filter(entry -> entry.getValue().equals(id))
                .map(Map.Entry::getKey);
    }
}
