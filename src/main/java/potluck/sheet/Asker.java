package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    List<Line> sift(String key, List<Line> lines, Predicate<Line> isInDoubt, Cause cause) {
        List<Line> inDoubt = lines.stream()
                .filter(line -> isInDoubt.test(line) && !counted.contains(line))
                .toList();
        List<LineName> doubted =
                inDoubt.stream().limit(Student.MOST).map(Line::name).toList();
        int count = inDoubt.size();
        if (count == 0) {
            return lines;
        }
        List<Sentence> choices = List.of(say("Leave {count|it|them} out", count), say("Count {count|it|them}", count));
        int answer = ask(new Question(key, doubted, cause.of(LineName.list(doubted, count), count), choices));
        if (answer == 1) {
            counted.addAll(inDoubt);
            return lines;
        }
        Set<Line> leftOut = new HashSet<>(inDoubt);
        return lines.stream().filter(line -> !leftOut.contains(line)).toList();
    }

    /** The words of a question about some lines. */
    interface Cause {
        Sentence of(Sentence lines, int count);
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
