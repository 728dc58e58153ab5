package potluck.report.tally;

import static potluck.text.Sentence.paragraph;
import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import potluck.experiment.Event;
import potluck.sheet.Student;
import potluck.simulation.Proportion;
import potluck.tally.Tally;
import potluck.text.Decimals;
import potluck.text.Sentence;
import potluck.text.UserText;
import potluck.text.Words;

/** What there is to say about a tally, in words that a twelve-year-old follows. */
public record TallyWords(Tally tally) {
    private static final int MOST_NAMED = 20;
    private static final double UNUSUAL = 0.05;

    /** With more, a fraction is too long to be given twice on one line. */
    private static final long MOST_WAYS_SHOWN = 1_000_000_000;

    public Sentence title() {
        return say("{phrase:capital}: {counted}", tally.experiment().words().phrase(), counted());
    }

    /** Such as "72 rolls by 2 students". */
    Sentence counted() {
        int students = tally.students().size();
        return students > 1
                ? say("{trials} by {students} students", trials(tally.trials()), students)
                : trials(tally.trials());
    }

    /** For the terminal. */
    public String outcomeOf(Event event) {
        Tally.Pooled pooled = tally.pooled(event);
        String start = "The event, " + event.phrase() + ", ";
        String seen = "came up " + Words.count(pooled.seen().count(), "time") + ", or "
                + Decimals.percent(pooled.seen().observed());
        if (!tally.experiment().hasKnownChances()) {
            return start + seen + ". Its chance is most likely " + pooled.seen().interval(1) + ".";
        }
        if (pooled.ways() == 0) {
            return start + "cannot happen: it has 0 of the " + Words.count(pooled.allWays(), "way") + ".";
        }
        String impossible = event.impossible().isEmpty() ? "" : " " + Words.and(event.impossible()) + " cannot happen.";
        return start + "has a chance of " + chance(pooled) + ". It " + seen + ", where we expect "
                + Decimals.decimal(pooled.expected(), 1) + "." + impossible;
    }

    public Sentence verdict() {
        if (!tally.experiment().hasKnownChances()) {
            return say("Nobody knows these chances, so each share is an estimate."
                    + " A range like these holds the true chance 19 times in 20, and narrows as the trials add up.");
        }
        List<Sentence> sentences = new ArrayList<>(pooledVerdict());
        List<Student> odd = tally.beyondLuck();
        if (!odd.isEmpty()) {
            sentences.add(say("Luck cannot explain the counts of {students}: check those.", names(odd)));
        }
        return paragraph(sentences);
    }

    private static Sentence names(List<Student> students) {
        List<Object> named =
                students.stream().limit(MOST_NAMED).map(TallyWords::name).toList();
        int more = students.size() - named.size();
        return more > 0 ? say("{names:, } and {more} more", named, more) : Sentence.of(named);
    }

    private static Object name(Student student) {
        return UserText.wholeNumber(student.name()).isPresent()
                ? say("student {number}", student.name())
                : student.name();
    }

    private List<Sentence> pooledVerdict() {
        Optional<Double> pValue = tally.pValue();
        if (pValue.orElse(1.0) * Proportion.FALSE_ALARM_ODDS < 1 || !tally.isWithinLuck()) {
            return List.of(say(
                    "Luck can hardly explain the differences. It puts counts this far off less than 1 time in {runs}."
                            + " Check the tallies, and try again.",
                    Proportion.FALSE_ALARM_ODDS));
        }
        if (pValue.isEmpty()) {
            return List.of(say(
                    "It is too early to tell whether luck explains the differences. That takes {trials} or more.",
                    trials(tally.trialsToTell())));
        }
        if (pValue.get() < UNUSUAL) {
            return List.of(
                    howUneven(pValue.get()),
                    say("That is unusual, though it can happen. Try more, and see whether it lasts."));
        }
        return List.of(
                say("Luck can explain the differences."),
                howUneven(pValue.get()),
                say("As the trials add up, each share tends to come closer to its chance."));
    }

    private static Sentence howUneven(double pValue) {
        int runs = pValue < 0.01 ? 1_000 : 100;
        long times = Math.round(pValue * runs);
        return times == runs
                ? say("By luck alone, counts are this far off nearly every time.")
                : say("By luck alone, counts are this far off about {times|# time|# times} in {runs}.", times, runs);
    }

    /** "2/36 = 1/18", or just "5/36". */
    static String fraction(Tally.Pooled each) {
        String ways = each.ways() + "/" + each.allWays();
        String lowest = Words.shortFraction(each.chance());
        return ways.equals(lowest) || each.allWays() > MOST_WAYS_SHOWN ? lowest : ways + " = " + lowest;
    }

    /** "2/36 = 1/18 = 5.56%". */
    static Sentence chance(Tally.Pooled each) {
        return say("{fraction} = {chance:2%}", fraction(each), each.probability());
    }

    private Sentence trials(long count) {
        return tally.experiment().words().trials(count);
    }
}
