package potluck.tally;

import java.util.regex.Pattern;

/** What teachers write in a sheet. No list of words is complete, so the reader goes by structure first. */
enum Kind {
    FIGURE("[-+'.]?\\d[\\d.,/' ]*%?"),
    /** What no count looks like. 1.500 is not among them, since it is a count in some countries. */
    SHARE("(?![1-9]\\d{0,2}[.,]\\d{3}$)-?\\d*[.,/]\\d*[1-9]\\d*|.*\\d ?%"),
    /** Numbers that the separator has not parted. */
    JAMMED(".*(\\d[,;| ]{1,3}\\d+[,;| ]{1,3}|[;|]\\d+[;|])\\d.*"),
    DATE("\\d+[-/.]\\d+[-/.]\\d.*|\\d\\d?:\\d\\d.*|date|day"),
    NAME("(student|pupil|group)s?( name)?|names?|nom|nombre|nome|naam"),
    PERSON("\\w+ name|who|kids?|child|player|person|learner|pair|table|\u00e9l\u00e8ve|sch\u00fcler|alumno"),
    NUMBERING("#|n|no\\.?|nr\\.?|id|team|trials?"
            + "|(student|pupil|group|trial|roll|spin|toss|flip|throw) ?(number|no\\.?|id|#)"),
    TITLE("(period|class|section|block|date|room|grade|year)( \\w{1,2})?"),
    OUTCOME("(face|side|outcome|result|roll|spin|toss|flip|throw|score|sum|total|section|colou?r)s?"
            + "|die|dice|number rolled"),
    TRIAL("((roll|trial|spin|toss|flip|throw|result|r|t) ?#?|#)?\\d+(st|nd|rd|th)?"
            + "( (roll|trial|spin|toss|flip|throw))?"),
    DIE("(\\w+ )?(die|dice|cube) ?\\w?|d\\d+"),
    COUNT("counts?|frequency|observed|actual"),
    TOTAL("(.* )?(sub-?)?totals?|((class|grand|row|column) )?(totals?|sum|summe|gesamt|somme|totale|totaal)( \\w+)?"
            + "|all|(whole )?class|pooled|overall"),
    /** Either what really came up, or its share. */
    EXPERIMENTAL("((class|group|my|our) )?experimental.*"),
    DERIVED("((class|group|my|our) )?(expected|theory|theoretical|predicted|prediction|averages?|avg"
            + "|mean|median|probability|percent|percentage|%|relative|cumulative|difference|erwartet|mittelwert"
            + "|durchschnitt|moyenne|promedio)"
            + "( (count|frequency|value|number|probability|total|roll|result)s?| ?\\(.*\\)| per \\w+)?"
            + "|(.* )?experimental (probability|per \\w+)");

    private final Pattern pattern;

    Kind(String words) {
        this.pattern = Pattern.compile("(" + words + "):?");
    }

    boolean matches(String word) {
        return pattern.matcher(word).matches();
    }
}
