package potluck.web;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import potluck.table.GameFile;

/** The tables used most lately. The disk has them all, so any of these can be forgotten at any time. */
final class Recent {
    /** A table's file, and the view of what it holds. */
    record Open(GameFile file, TableView view, int bytes) {
        Open(GameFile file, TableView view) {
            this(file, view, file.size() + view.json().length());
        }
    }

    private final Caps caps;
    private final Map<String, Open> leastLatelyFirst = new LinkedHashMap<>();
    private int bytes;

    Recent(Caps caps) {
        this.caps = caps;
    }

    synchronized Optional<Open> find(String id) {
        Optional<Open> found = Optional.ofNullable(leastLatelyFirst.get(id));
        found.ifPresent(this::keep);
        return found;
    }

    synchronized void keep(Open table) {
        forget(table.view().id());
        leastLatelyFirst.put(table.view().id(), table);
        bytes += table.bytes();
        while (leastLatelyFirst.size() > caps.tablesInMemory() || bytes > caps.bytesInMemory()) {
            forget(leastLatelyFirst.keySet().iterator().next());
        }
    }

    synchronized void forget(String id) {
        Open forgotten = leastLatelyFirst.remove(id);
        bytes -= forgotten == null ? 0 : forgotten.bytes();
    }
}
