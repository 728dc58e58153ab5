package potluck.report.tally;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import potluck.data.Fields;
import potluck.tally.Doubt;
import potluck.tally.LineName;
import potluck.tally.Reading;
import potluck.tally.Tally;
import potluck.text.Words;

/** How a real class's sheet was read, in sentences and as data. */
public record ReadingWords(Tally tally, Reading reading) {
    /** A paragraph for each doubt. Empty if there are none. */
    public List<String> doubts() {
        List<Doubt> all = reading.doubts();
        List<String> doubts = new ArrayList<>();
        all.stream().limit(TallyWords.MOST_NAMED).forEach(doubt -> doubts.add(sentence(doubt)));
        if (all.size() > doubts.size()) {
            doubts.add("--format json lists " + Words.count(all.size() - doubts.size(), "more doubt") + ".");
        }
        return doubts;
    }

    private static String sentence(Doubt doubt) {
        return "Check " + doubt.where().phrase() + ". " + doubt.reason();
    }

    /** One line, to be copied whole. Empty if no choice of cells would settle the doubts. */
    public List<String> otherWay() {
        String these = reading.doubts().size() > 1 ? "them" : "it";
        return reading.otherWay().stream()
                .map(cells -> "To decide " + these + " the other way, add: --cells " + cells)
                .toList();
    }

    /** What was counted, who was, and what was not. */
    public List<String> account() {
        return List.of(summary(), students());
    }

    String summary() {
        return "Counted " + trials(tally.trials()) + " by "
                + Words.count(tally.students().size(), "student") + "."
                + (reading.leftOut().isEmpty()
                        ? ""
                        : " Left out: " + TallyWords.some(reading.leftOut(), LineName::phrase) + ".")
                + (reading.assumed().isEmpty() ? "" : " " + reading.assumed());
    }

    /** Everybody, with those who made as many trials together. */
    private String students() {
        Map<Long, List<String>> byTrials = new LinkedHashMap<>();
        for (Tally.Student student : tally.students()) {
            byTrials.computeIfAbsent(student.trials(), any -> new ArrayList<>()).add(student.name());
        }
        List<String> groups = new ArrayList<>();
        byTrials.forEach((trials, names) ->
                groups.add(trials(trials) + (names.size() > 1 ? " each: " : ": ") + Words.and(names) + "."));
        return String.join(" ", groups);
    }

    private String trials(long number) {
        return Words.count(number, tally.experiment().words().action());
    }

    static Fields json(LineName line) {
        return new Fields().put(line.kind(), line.number()).put("label", line.label());
    }

    static Fields json(Doubt doubt) {
        return json(doubt.where()).put("reason", doubt.reason());
    }
}
