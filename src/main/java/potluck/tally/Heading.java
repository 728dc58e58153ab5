package potluck.tally;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import potluck.text.UserText;

/** What teachers call the rows and columns of a sheet. No list is complete, so the readers go by structure first. */
enum Heading {
    NAME("(student|pupil|group)s?( name)?|names?|nom|nombre|nome|naam"),
    NUMBERING("#|n|no\\.?|nr\\.?|id|team|(student|pupil|group) (number|no\\.?|id|#)|trials?"
            + "|(trial|roll|spin|toss|flip|throw) ?(number|no\\.?|#)"),
    TITLE("(period|class|section|block|date|room|grade|year)( \\w{1,2})?"),
    OUTCOME(
            "(face|side|outcome|result|roll|spin|toss|flip|throw|score|sum|total|section|colou?r)s?|die|dice|number rolled"),
    TRIAL("((roll|trial|spin|toss|flip|throw|result|r|t) ?#?)?\\d+(st|nd|rd|th)?( (roll|trial|spin|toss|flip|throw))?"),
    DIE("(\\w+ )?(die|dice|cube) ?\\w?|d\\d+"),
    COUNT("counts?|frequency|tally|observed"),
    TOTAL("(.* )?(sub-?)?totals?|((class|grand|row|column) )?(totals?|sum|summe|gesamt|somme|totale|totaal)( \\w+)?"
            + "|all|(whole )?class|pooled|overall"),
    DERIVED(
            "((class|group|my|our) )?(expected|theory|theoretical|experimental|predicted|prediction|average|avg|mean|median"
                    + "|probability|percent|percentage|%|relative|cumulative|difference|erwartet|mittelwert|durchschnitt|moyenne|promedio)"
                    + "( (count|frequency|value|number|probability|total|roll|result)s?| ?\\(.*\\)| per \\w+)?");

    private static final int LONGEST = 100;

    private final Pattern pattern;

    Heading(String words) {
        this.pattern = Pattern.compile("(" + words + "):?");
    }

    boolean matches(String cell) {
        return cell.length() <= LONGEST && pattern.matcher(UserText.word(cell)).matches();
    }

    /** Whether the cell may stand in the corner of a table, where no student's name does. */
    static boolean isCorner(String cell) {
        return Stream.of(NAME, NUMBERING, TITLE, OUTCOME).anyMatch(heading -> heading.matches(cell));
    }
}
