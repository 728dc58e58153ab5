package potluck.report.tally;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import potluck.experiment.Event;
import potluck.experiment.Step;
import potluck.simulation.Proportion;
import potluck.tally.Tally;
import potluck.text.Decimals;
import potluck.text.UserText;
import potluck.text.Words;

/** What there is to say about a tally, in words that a twelve-year-old follows. */
public record TallyWords(Tally tally) {
    private static final double UNUSUAL = 0.05;
    static final int MOST_NAMED = 20;

    public String title() {
        return counted() + " of " + tally.experiment().words().phrase();
    }

    /** Such as "72 rolls by 2 students". */
    String counted() {
        return trials(tally.trials()) + (tally.students().size() > 1 ? " by " + students() : "");
    }

    public String outcomeOf(Event event) {
        Tally.Pooled pooled = tally.pooled(event);
        String start = "The event, " + event.phrase() + ", ";
        String seen = "came up " + Words.count(pooled.seen().count(), "time") + ", or "
                + Decimals.percent(pooled.seen().observed());
        if (!tally.experiment().hasKnownChances()) {
            return start + seen + ". Its chance is most likely " + range(pooled) + ".";
        }
        if (pooled.ways() == 0) {
            return start + "cannot happen: it has 0 of the " + Words.count(pooled.allWays(), "way") + ".";
        }
        String impossible = event.impossible().isEmpty() ? "" : " " + Words.and(event.impossible()) + " cannot happen.";
        return start + "has a chance of " + chance(pooled) + ". It " + seen + ", where we expect "
                + Decimals.decimal(pooled.expected(), 1) + "." + impossible;
    }

    /** In which a chance most likely lies, by what was seen. */
    static String range(Tally.Pooled each) {
        return each.seen().interval(1).toString();
    }

    public String verdict() {
        if (!tally.experiment().hasKnownChances()) {
            return "Nobody knows these chances, so each share is an estimate. A range like these holds the true chance 19 times in 20, and narrows as the trials add up.";
        }
        List<String> names = tally.beyondLuck().stream()
                .map(student -> (UserText.wholeNumber(student.name()).isPresent() ? "student " : "") + student.name())
                .toList();
        return pooledVerdict()
                + (names.isEmpty()
                        ? ""
                        : " Luck cannot explain the counts of " + some(names, name -> name) + ": check those.");
    }

    private String pooledVerdict() {
        Optional<Double> pValue = tally.pValue();
        String trials = Words.plural(action());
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
                        + "Try more, and see whether it lasts."
                : "Luck can explain the differences. " + howUneven(pValue.get()) + " The more " + trials
                        + " there are, the closer each share tends to come to its chance.";
    }

    private String howUneven(double pValue) {
        List<Step> steps = tally.experiment().steps();
        String fair = switch (steps.size() > 1 ? "" : action()) {
            case "toss" -> "A fair coin is";
            case "roll" -> "A fair die is";
            case "spin" -> "A fair spinner is";
            default -> tally.experiment().diceCount() > 0 ? "Fair dice are" : "Fair " + Words.plural(action()) + " are";
        };
        return fair + " this uneven " + howOften(pValue) + ".";
    }

    private String action() {
        return tally.experiment().words().action();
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

    static <T> String some(List<T> items, Function<T, String> name) {
        List<String> named = items.stream().limit(MOST_NAMED).map(name).toList();
        int more = items.size() - named.size();
        return more > 0 ? String.join(", ", named) + " and " + Words.number(more) + " more" : Words.and(named);
    }

    private String trials(long number) {
        return Words.count(number, action());
    }

    private String students() {
        return Words.count(tally.students().size(), "student");
    }
}
