package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.List;
import java.util.stream.IntStream;
import potluck.text.BadInputException;

/** A student's name, and their count for each of the experiment's outcomes. */
public record Student(String name, List<Integer> counts) {
    /** Of a whole class, real or drawn. */
    public static final int MOST_TRIALS_IN_ALL = 10_000_000;

    /** In a sheet. */
    static final int MOST = 2_000;

    public Student(String name, int[] counts) {
        this(name, IntStream.of(counts).boxed().toList());
    }

    public long trials() {
        return counts.stream().mapToLong(count -> count).sum();
    }

    static void checkNumber(int students, Line last) {
        if (students > MOST) {
            throw new BadInputException(say(
                    "{line:capital} is one too many. A sheet has at most {most} students.",
                    last.name().phrase(),
                    MOST));
        }
    }

    static void checkTrials(List<Student> students) {
        long trials = students.stream().mapToLong(Student::trials).sum();
        if (trials == 0) {
            throw new BadInputException(say("It has nothing to count."));
        }
        if (trials > MOST_TRIALS_IN_ALL) {
            throw new BadInputException(
                    say("Its counts add up to {trials}. A class has at most {most}.", trials, MOST_TRIALS_IN_ALL));
        }
    }
}
