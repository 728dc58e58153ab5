package potluck.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import potluck.data.Fields;
import potluck.engine.Rules;
import potluck.engine.TeamRace;
import potluck.odds.WinChances;
import potluck.text.Decimals;

/** Who will win, as data and in words. */
public record ChancesReport(Rules rules, WinChances chances) {
    public Map<String, @Nullable Object> json() {
        if (isTeam()) {
            return new LinkedHashMap<>(columns());
        }
        return new Fields()
                .put("wins", chances.wins())
                .put("tie", chances.tie())
                .values();
    }

    /** The same as columns of a scoresheet. */
    Map<String, Double> columns() {
        if (isTeam()) {
            return Map.of("teamWins", chances.wins().get(0));
        }
        Map<String, Double> columns = new LinkedHashMap<>();
        chances.wins().forEach(win -> columns.put("win" + (columns.size() + 1), win));
        columns.put("tie", chances.tie());
        return columns;
    }

    /** Such as "Ann 51.87%", given each seat's name. */
    public List<String> phrases(IntFunction<String> names) {
        if (isTeam()) {
            return List.of("the team " + Decimals.percent(chances.wins().get(0)));
        }
        List<String> phrases = new ArrayList<>();
        chances.wins().forEach(win -> phrases.add(names.apply(phrases.size()) + " " + Decimals.percent(win)));
        if (rules.canTie()) {
            phrases.add("tie " + Decimals.percent(chances.tie()));
        }
        return phrases;
    }

    private boolean isTeam() {
        return rules instanceof TeamRace;
    }
}
