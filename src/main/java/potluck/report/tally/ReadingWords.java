package potluck.report.tally;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import potluck.data.Fields;
import potluck.sheet.LineName;
import potluck.sheet.Reading;
import potluck.sheet.Student;
import potluck.tally.Tally;
import potluck.text.Sentence;
import potluck.text.Words;

/** How a real class's sheet was read, in sentences and as data. */
public record ReadingWords(Tally tally, Reading reading) {
    private static final int MOST_NAMED = 30;

    /** What was counted, who was, what was not, and what is amiss. */
    public List<String> account() {
        Stream<String> doubts = reading.doubts().stream()
                .limit(MOST_NAMED)
                .map(doubt -> "Check " + doubt.where().phrase() + ". " + doubt.reason());
        return Stream.concat(Stream.of(summary().toString(), students()), doubts)
                .toList();
    }

    Sentence summary() {
        List<Sentence> sentences = new ArrayList<>();
        sentences.add(say("Counted {counted}.", new TallyWords(tally).counted()));
        if (!reading.leftOut().isEmpty()) {
            sentences.add(say(
                    "Left out: {lines}.",
                    LineName.list(reading.leftOut(), reading.leftOut().size())));
        }
        reading.assumed().ifPresent(sentences::add);
        return Sentence.paragraph(sentences);
    }

    /** Those who made as many trials are named together, each name once. */
    private String students() {
        Map<Long, List<String>> byTrials = new LinkedHashMap<>();
        for (Student student : tally.students()) {
            byTrials.computeIfAbsent(student.trials(), any -> new ArrayList<>()).add(student.name());
        }
        List<String> groups = new ArrayList<>();
        byTrials.forEach((trials, names) -> groups.add(
                tally.experiment().words().trials(trials) + (names.size() > 1 ? " each: " : ": ") + list(names) + "."));
        return String.join(" ", groups);
    }

    private static String list(List<String> names) {
        Map<String, Long> lines =
                names.stream().collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()));
        List<String> named = new ArrayList<>();
        lines.forEach((name, times) -> named.add(name + (times > 1 ? " (" + times + " lines)" : "")));
        boolean areGroups = names.stream().anyMatch(name -> name.contains(",") || name.contains(" and "));
        List<String> shown = new ArrayList<>(named.subList(0, Math.min(named.size(), MOST_NAMED)));
        if (named.size() > shown.size()) {
            shown.add(Words.number(named.size() - shown.size()) + " more");
        }
        return areGroups ? String.join("; ", shown) : Words.and(shown);
    }

    public static Fields place(LineName line) {
        return new Fields().put(line.isColumn() ? "column" : "row", line.number());
    }

    static Fields json(LineName line) {
        return place(line).put("label", line.label());
    }

    static Fields json(Reading.Doubt doubt) {
        return json(doubt.where()).put("reason", doubt.reason());
    }
}
