package potluck.tally;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import potluck.experiment.Experiment;
import potluck.sheet.Choices;
import potluck.sheet.Question;
import potluck.sheet.Sheet;
import potluck.sheet.SheetParser;
import potluck.sheet.SheetReader;
import potluck.text.BadInputException;

/**
 * A class's sheet, for a command or a program, which gets its tally or is refused with what to add.
 *
 * @param key the field that gave the sheet: "counts" or "results"
 */
public record SheetRequest(String key, String text, Experiment experiment) {
    /** A larger sheet is not read again for each answer, or for a hint. */
    private static final int LONGEST_TO_RETRY = 200_000;

    /** Cells that are more scattered than this are quicker to mend in the sheet. */
    private static final int LONGEST_CELLS = 4_000;

    public SheetReader read(Choices choices) {
        Sheet sheet = BadInputException.about(key, () -> SheetParser.parse(text, experiment));
        return new SheetReader(sheet, key.equals("results"), choices);
    }

    /** Empty while it has a question or a refusal. */
    public Optional<Tally> tally(SheetReader reader) {
        return reader.reading()
                .map(read -> new Tally(experiment, read.students(), Optional.empty(), Optional.of(read)));
    }

    Tally tally(Optional<String> cells) {
        SheetReader reader = read(Choices.ofCells(cells));
        return tally(reader).orElseThrow(() -> {
            List<String> lines = causes(reader);
            if (cells.isEmpty()) {
                hint(lines).ifPresent(lines::add);
            }
            return new BadInputException(lines.get(0))
                    .followedBy(lines.subList(1, lines.size()))
                    .about(cells.isPresent() ? "cells" : key);
        });
    }

    private List<String> causes(SheetReader reader) {
        List<String> lines = new ArrayList<>();
        reader.refusal().ifPresent(refusal -> lines.add(refusal.reason()));
        for (Question question : reader.questions()) {
            lines.add(question.text().toString());
            lines.addAll(text.length() > LONGEST_TO_RETRY ? List.of() : answers(reader, question));
        }
        if (reader.questions().size() > 1) {
            lines.add("Each --cells takes the first answer to the other questions.");
        }
        return lines;
    }

    private static List<String> answers(SheetReader reader, Question question) {
        List<String> keys = reader.questions().stream().map(Question::key).toList();
        int width = question.answers().stream()
                .mapToInt(answer -> answer.toString().length())
                .max()
                .orElse(0);
        List<String> lines = new ArrayList<>();
        for (int place = 0; place < question.answers().size(); place++) {
            String answer = question.answers().get(place).toString();
            SheetReader answered = reader.answered(question, place);
            answered.cells().filter(cells -> cells.length() <= LONGEST_CELLS).ifPresent(cells -> {
                String gap = " ".repeat(width - answer.length());
                lines.add("  To " + uncapitalised(answer) + ", add:" + gap + " --cells " + cells);
                answered.questions().stream()
                        .filter(later -> !keys.contains(later.key()))
                        .forEach(later -> lines.add("    " + later.text() + " Those cells "
                                + uncapitalised(later.answers().get(0).toString()) + "."));
            });
        }
        return lines;
    }

    private static String uncapitalised(String text) {
        return Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }

    private Optional<String> hint(List<String> lines) {
        boolean areCounts = key.equals("counts");
        SheetRequest other = new SheetRequest(areCounts ? "results" : "counts", text, experiment);
        if (text.length() <= LONGEST_TO_RETRY
                && other.read(Choices.ofCells(Optional.empty())).reading().isPresent()) {
            return Optional.of(
                    areCounts ? "If these are single trials, use --results." : "If these are counts, use --counts.");
        }
        boolean isOffered = lines.stream().anyMatch(line -> line.contains(", add:"));
        return isOffered ? Optional.empty() : Optional.of("Mend the sheet, or name the cells to count with --cells.");
    }
}
