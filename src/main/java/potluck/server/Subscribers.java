package potluck.server;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import potluck.api.RequestException;

/** Who is listening to which table. */
final class Subscribers {
    /** A table's listeners, and a checksum of what they were last told. */
    private static final class Listeners {
        final List<EventStream> streams = new CopyOnWriteArrayList<>();
        volatile int lastTold;
    }

    private final Caps caps;
    private final Map<String, Listeners> byTable = new ConcurrentHashMap<>();

    Subscribers(Caps caps) {
        this.caps = caps;
    }

    /** The first event must be the one that the table's other listeners had last. */
    synchronized void admit(String id, EventStream stream, byte[] first) {
        forgetEnded();
        if (all().count() >= caps.streams()) {
            throw RequestException.atCap(say(
                    "The server has {most|# event stream|# event streams} open, which is its limit."
                            + " Close some of the pages that show a table.",
                    caps.streams()));
        }
        Listeners listeners = byTable.computeIfAbsent(id, none -> new Listeners());
        listeners.streams.add(stream);
        listeners.lastTold = Arrays.hashCode(first);
        stream.send(first);
        dropFurthestBehind();
    }

    /** Does nothing if this is what they were last told. */
    void tell(String id, byte[] event) {
        Listeners listeners = byTable.get(id);
        if (listeners == null) {
            return;
        }
        int checksum = Arrays.hashCode(event);
        if (listeners.lastTold != checksum) {
            listeners.lastTold = checksum;
            listeners.streams.forEach(stream -> stream.send(event));
            if (listeners.streams.stream().anyMatch(stream -> !stream.waiting().isEmpty())) {
                dropFurthestBehind();
            }
        }
    }

    /** Keeps the events that wait to be read within their cap. An event that several share counts once. */
    private void dropFurthestBehind() {
        List<Map.Entry<EventStream, List<byte[]>>> behind = all().map(stream -> Map.entry(stream, stream.waiting()))
                .filter(entry -> !entry.getValue().isEmpty())
                .sorted(Comparator.comparingLong(entry -> bytes(entry.getValue())))
                .toList();
        Set<byte[]> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        long total = 0;
        for (Map.Entry<EventStream, List<byte[]>> entry : behind) {
            List<byte[]> fresh = new ArrayList<>(entry.getValue());
            fresh.removeAll(kept);
            if (total + bytes(fresh) > caps.bytesQueued()) {
                entry.getKey().drop();
            } else {
                total += bytes(fresh);
                kept.addAll(fresh);
            }
        }
    }

    private static long bytes(List<byte[]> events) {
        return events.stream().mapToLong(event -> event.length).sum();
    }

    void dismiss(String id) {
        Optional.ofNullable(byTable.remove(id)).ifPresent(listeners -> listeners.streams.forEach(EventStream::end));
    }

    Set<String> tables() {
        return Set.copyOf(byTable.keySet());
    }

    void ping() {
        forgetEnded();
        all().forEach(EventStream::ping);
    }

    private synchronized void forgetEnded() {
        byTable.values().forEach(listeners -> listeners.streams.removeIf(EventStream::hasEnded));
        byTable.values().removeIf(listeners -> listeners.streams.isEmpty());
    }

    private Stream<EventStream> all() {
        return byTable.values().stream().flatMap(listeners -> listeners.streams.stream());
    }
}
