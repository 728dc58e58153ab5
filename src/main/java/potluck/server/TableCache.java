package potluck.server;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.util.Optional;
import potluck.api.TableState;
import potluck.odds.Solver;
import potluck.setup.Setup;
import potluck.table.Table;

/** The tables and solvers in use. The disk has every table, so anything here can be forgotten at any time. */
final class TableCache {
    private static final int MOST_SOLVERS = 100;

    /** More new turns than this make a state a calculation, which has to wait for its turn. */
    private static final int FEW_TURNS = 200;

    private final Cache<String, OpenTable> tables;
    private final JobLimiter calculations;

    /** The hardest rules' solvers take megabytes, so they give way when memory is short. */
    private final Cache<Setup, Solver> solvers =
            Caffeine.newBuilder().maximumSize(MOST_SOLVERS).softValues().build();

    TableCache(Caps caps, JobLimiter calculations) {
        this.calculations = calculations;
        tables = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(caps.bytesInMemory())
                .weigher((String id, OpenTable table) -> table.bytes())
                .build();
    }

    Optional<OpenTable> find(String id) {
        return Optional.ofNullable(tables.getIfPresent(id));
    }

    void keep(String id, OpenTable table) {
        tables.put(id, table);
    }

    void forget(String id) {
        tables.invalidate(id);
    }

    TableState state(Table table) throws IOException {
        return counted(table.turns(), () -> TableState.of(table, solver(table)));
    }

    TableState state(Table later, TableState earlier) throws IOException {
        return counted(later.turns() - earlier.table().turns(), () -> earlier.after(later, solver(later)));
    }

    private TableState counted(int newTurns, JobLimiter.Work<TableState> work) throws IOException {
        return newTurns > FEW_TURNS ? calculations.run(work) : work.run();
    }

    private Solver solver(Table table) {
        return solvers.get(table.setup(), setup -> Solver.of(table.game().rules()));
    }
}
