package potluck.sheet;

import static potluck.sheet.Lists.where;
import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import potluck.text.Sentence;

/**
 * Puts the reader's questions. One that the teacher has not answered is noted as open, and reading goes on with its
 * first answer, so that all of a sheet's questions come at once.
 */
final class Asker {
    private final Map<String, Integer> answers;
    private final List<Question> open = new ArrayList<>();

    /** The teacher has said that these count, so they are not asked about for another cause. */
    private final Set<Line> counted = new HashSet<>();

    /** While the sheet's very shape is open, any later question may be beside the point. */
    private boolean isShapeOpen;

    Asker(Map<String, Integer> answers) {
        this.answers = answers;
    }

    List<Question> open() {
        return open;
    }

    /** Asks about the sheet's shape, and returns the place of the answer. */
    int choose(String key, LineName line, Sentence text, List<Sentence> choices) {
        int answer = ask(new Question(key, List.of(line), text, choices));
        isShapeOpen |= !answers.containsKey(key);
        return answer;
    }

    /** Asks about the sheet's shape, where the only answer is to go on. */
    void confirm(String key, LineName line, Sentence text, Sentence answer) {
        choose(key, line, text, List.of(answer));
    }

    /** Asks once about all the lines that are in doubt for one cause, and returns the others and those that count. */
    List<Line> sift(List<Line> lines, Predicate<Line> isInDoubt, Cause cause) {
        return sift(
                cause.name(),
                lines,
                where(lines, line -> isInDoubt.test(line) && !counted.contains(line)),
                cause::question);
    }

    /** The same, unless all the lines are so: then that is how this sheet names them. */
    List<Line> siftUnlessAll(List<Line> lines, Predicate<Line> isInDoubt, Cause cause) {
        return lines.stream().allMatch(isInDoubt) ? lines : sift(lines, isInDoubt, cause);
    }

    /** The same for lines that cannot be read. The question gives the first one's fault. */
    List<Line> withoutFaults(List<Line> lines, Predicate<Line> hasFault, Function<Line, Sentence> fault) {
        List<Line> bad = where(lines, hasFault);
        return sift(
                "faults",
                lines,
                bad,
                (named, count) -> say("{lines:capital} cannot be counted: {fault}", named, fault.apply(bad.get(0))));
    }

    private List<Line> sift(
            String key, List<Line> lines, List<Line> inDoubt, BiFunction<Sentence, Integer, Sentence> text) {
        int count = inDoubt.size();
        if (count == 0) {
            return lines;
        }
        List<LineName> names =
                inDoubt.stream().limit(Student.MOST).map(Line::name).toList();
        List<Sentence> choices = List.of(say("Leave {count|it|them} out", count), say("Count {count|it|them}", count));
        if (ask(new Question(key, names, text.apply(LineName.list(names, count), count), choices)) == 1) {
            counted.addAll(inDoubt);
            return lines;
        }
        BitSet leftOut = new BitSet();
        inDoubt.forEach(line -> leftOut.set(line.index()));
        return where(lines, line -> !leftOut.get(line.index()));
    }

    private int ask(Question question) {
        int answer = answers.getOrDefault(question.key(), -1);
        if (answer >= 0 && answer < question.answers().size()) {
            return answer;
        }
        if (!isShapeOpen) {
            open.add(question);
        }
        return 0;
    }
}
