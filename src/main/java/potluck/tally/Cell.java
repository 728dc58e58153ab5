package potluck.tally;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import potluck.setup.Experiment;
import potluck.text.UserText;
import potluck.text.Words;

/**
 * A cell of a sheet, and what it may mean.
 *
 * @param word the text in lower case. Empty if it is too long to be a number or a heading
 * @param outcome the place of the outcome that it names, or that its dice give. Else -1
 * @param count its whole number, 0 for a blank, and negative for anything else
 */
record Cell(String text, String word, int outcome, long count) {
    static final Cell BLANK = new Cell("", "", -1, 0);
    static final int LONGEST = 100;

    /** A spreadsheet's mark for text, empty decimals, and the spaces in "dog: 1" and "3 + 4". */
    private static final Pattern PADDING = Pattern.compile("^'|[.,]0+$| (?=[:+] ?\\d)|(?<=[:+]) (?=\\d)");

    /** What teachers write in a sheet. No list of words is complete, so the readers go by structure first. */
    enum Kind {
        FIGURE("[-+'.]?\\d[\\d.,/' ]*%?"),
        /** What no count looks like. 1.500 is not among them, since it is a count in some countries. */
        SHARE("(?![1-9]\\d{0,2}[.,]\\d{3}$)-?\\d*[.,/]\\d*[1-9]\\d*|.*\\d ?%"),
        NAME("(student|pupil|group)s?( name)?|names?|nom|nombre|nome|naam"),
        PERSON("\\w+ name|who|kids?|child|player|person|learner|pair|table|\u00e9l\u00e8ve|sch\u00fcler|alumno"),
        NUMBERING(
                "#|n|no\\.?|nr\\.?|id|team|trials?|(student|pupil|group|trial|roll|spin|toss|flip|throw) ?(number|no\\.?|id|#)"),
        TITLE("(period|class|section|block|date|room|grade|year)( \\w{1,2})?"),
        OUTCOME(
                "(face|side|outcome|result|roll|spin|toss|flip|throw|score|sum|total|section|colou?r)s?|die|dice|number rolled"),
        TRIAL(
                "((roll|trial|spin|toss|flip|throw|result|r|t) ?#?)?\\d+(st|nd|rd|th)?( (roll|trial|spin|toss|flip|throw))?"),
        DIE("(\\w+ )?(die|dice|cube) ?\\w?|d\\d+"),
        COUNT("counts?|frequency|tally|observed"),
        TOTAL("(.* )?(sub-?)?totals?|((class|grand|row|column) )?(totals?|sum|summe|gesamt|somme|totale|totaal)( \\w+)?"
                + "|all|(whole )?class|pooled|overall"),
        DERIVED(
                "((class|group|my|our) )?(expected|theory|theoretical|experimental|predicted|prediction|average|avg|mean|median"
                        + "|probability|percent|percentage|%|relative|cumulative|difference|erwartet|mittelwert|durchschnitt|moyenne|promedio)"
                        + "( (count|frequency|value|number|probability|total|roll|result)s?| ?\\(.*\\)| per \\w+)?");

        private final Pattern pattern;

        Kind(String words) {
            this.pattern = Pattern.compile("(" + words + "):?");
        }
    }

    static Function<String, Cell> reader(Experiment experiment, char separator) {
        Map<String, Integer> outcomes = new HashMap<>();
        List<String> labels = experiment.outcomes().stream().map(UserText::word).toList();
        for (int way = 0; way < experiment.faces().size(); way++) {
            outcomes.put(experiment.faces().get(way), experiment.countedAs().get(way));
        }
        labels.forEach(label -> spellings(label).forEach(spelling -> outcomes.put(spelling, labels.indexOf(label))));
        labels.forEach(label -> outcomes.put(label, labels.indexOf(label)));
        Map<String, Cell> seen = new HashMap<>();
        return text -> seen.computeIfAbsent(text, any -> of(text, outcomes, separator));
    }

    static Cell of(String text, Map<String, Integer> outcomes, char separator) {
        String word = text.length() > LONGEST ? "" : UserText.word(text);
        int outcome = outcomes.getOrDefault(
                word, outcomes.getOrDefault(PADDING.matcher(word).replaceAll(""), -1));
        String digits = word.replaceAll("^'|[.,]0{1,2}$", "");
        // Only where commas separate the cells is a comma in a number sure to mark thousands.
        String thousands = separator == ',' ? "[, ']" : "[ ']";
        boolean grouped = digits.matches("\\d{1,3}(" + thousands + "\\d{3}){1,5}");
        long count = UserText.wholeNumber(grouped ? digits.replaceAll(thousands, "") : digits)
                .orElse(-1);
        return new Cell(text, word, outcome, text.matches("-?") ? 0 : count);
    }

    private static List<String> spellings(String label) {
        long number = UserText.wholeNumber(label).orElse(-1);
        if (number < 0) {
            return label.matches("heads|tails") ? List.of(label.substring(0, 1), label.substring(0, 4)) : List.of();
        }
        String word = number < Words.NUMBERS.size() ? Words.NUMBERS.get((int) number) : label;
        return List.of(word, word + (number == 6 ? "es" : "s"), label + "s", "face " + label, "sum " + label);
    }

    boolean is(Kind... kinds) {
        return Stream.of(kinds).anyMatch(kind -> kind.pattern.matcher(word).matches());
    }

    boolean isBlank() {
        return outcome < 0 && (text.isEmpty() || text.equals("-"));
    }

    boolean isFigure() {
        return count > 0 || (!isBlank() && is(Kind.FIGURE));
    }

    boolean isText() {
        return !isBlank() && !isFigure();
    }

    boolean isValue() {
        return outcome >= 0 || isFigure();
    }

    /** Whether it may stand in the corner of a table, where no student's name does. */
    boolean isCorner() {
        return is(Kind.NAME, Kind.PERSON, Kind.NUMBERING, Kind.TITLE, Kind.OUTCOME);
    }
}
