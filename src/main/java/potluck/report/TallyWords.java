package potluck.report;

import java.util.List;
import java.util.Optional;
import potluck.simulation.Proportion;
import potluck.tally.Event;
import potluck.tally.Tally;
import potluck.text.Decimals;
import potluck.text.UserText;
import potluck.text.Words;

/** What there is to say about a tally, in words that a twelve-year-old follows. */
public record TallyWords(Tally tally) {
    private static final double UNUSUAL = 0.05;
    static final int MOST_NAMED = 20;

    public String title() {
        String who = tally.students().size() > 1 ? " by " + students() : "";
        return trials(tally.trials()) + who + " of " + tally.experiment().phrase();
    }

    public String outcomeOf(Event event) {
        Tally.Pooled pooled = tally.pooled(event);
        return "The event, " + event.phrase() + ", has a chance of " + chance(pooled) + ". It came up "
                + Words.count(pooled.seen().count(), "time") + ", or "
                + Decimals.percent(pooled.seen().observed())
                + ", where we expect " + Decimals.decimal(pooled.expected(), 1) + ".";
    }

    public String verdict() {
        List<String> names = tally.beyondLuck().stream()
                .map(student -> (UserText.wholeNumber(student.name()).isPresent() ? "student " : "") + student.name())
                .toList();
        return pooledVerdict()
                + (names.isEmpty() ? "" : " Luck cannot explain the counts of " + some(names) + ": check those.");
    }

    private String pooledVerdict() {
        Optional<Double> pValue = tally.pValue();
        String trials = Words.plural(tally.experiment().action());
        String hardly = "Luck can hardly explain the differences. ";
        String check = " Check the tallies, and try again.";
        if (pValue.orElse(1.0) * Proportion.FALSE_ALARM_ODDS < 1) {
            return hardly + howUneven(0) + check;
        }
        if (!tally.isWithinLuck()) {
            return hardly + "Fair " + trials + " put a count this far off " + howOften(0) + "." + check;
        }
        if (pValue.isEmpty()) {
            return "There are too few " + trials + " to tell whether luck explains the differences. That takes "
                    + trials(tally.trialsToTell()) + " or more.";
        }
        return pValue.get() < UNUSUAL
                ? howUneven(pValue.get()) + " That is unusual, though luck can do it. "
                        + Words.capitalised(tally.experiment().action()) + " more, and see whether it lasts."
                : "Luck can explain the differences. " + howUneven(pValue.get()) + " The more " + trials
                        + " there are, the closer each share tends to come to its chance.";
    }

    private String howUneven(double pValue) {
        String fair = switch (tally.experiment().diceCount()) {
            case 0 -> "A fair spinner is";
            case 1 -> "A fair die is";
            default -> "Fair dice are";
        };
        return fair + " this uneven " + howOften(pValue) + ".";
    }

    private static String howOften(double chance) {
        if (chance * Proportion.FALSE_ALARM_ODDS < 1) {
            return "less than 1 time in " + Words.number(Proportion.FALSE_ALARM_ODDS);
        }
        int runs = chance < 0.01 ? 1_000 : 100;
        long times = Math.round(chance * runs);
        return times == runs
                ? "nearly every time"
                : "about " + Words.count(times, "time") + " in " + Words.number(runs);
    }

    /** "2/36 = 1/18", or just "5/36". */
    static String fraction(Tally.Pooled each) {
        String ways = each.ways() + "/" + each.allWays();
        String lowest = Words.shortFraction(each.chance());
        return ways.equals(lowest) ? ways : ways + " = " + lowest;
    }

    /** "2/36 = 1/18 = 5.56%". */
    static String chance(Tally.Pooled each) {
        return fraction(each) + " = " + Decimals.percent(each.probability());
    }

    static String some(List<String> items) {
        int more = items.size() - MOST_NAMED;
        return more > 0
                ? String.join(", ", items.subList(0, MOST_NAMED)) + " and " + Words.number(more) + " more"
                : Words.and(items);
    }

    private String trials(long number) {
        return Words.count(number, tally.experiment().action());
    }

    private String students() {
        return Words.count(tally.students().size(), "student");
    }
}
