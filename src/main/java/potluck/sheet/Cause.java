package potluck.sheet;

import static potluck.text.Sentence.say;

import potluck.text.Sentence;

/** Why some lines may not be counts or results. Each is asked about once, and the answer is to count them or not. */
enum Cause {
    SENT_TWICE,
    RUNNING_TOTAL,
    FAR_MORE,
    SUMMARY,
    WRONG_TOTAL,
    AFTER_TOTAL,
    MARKED_TOTAL,
    UNDER_GUESSES,
    AS_HEADINGS,
    NOT_CALLED_COUNTS,
    OUT_OF_LINE,
    JAMMED,
    NO_HEADING,
    OTHER_HEADING,
    UNLIKE_RESULTS,
    RUNNING_NUMBER,
    SUM_OF_RESULTS;

    Sentence question(Sentence lines, int count) {
        return switch (this) {
            case SENT_TWICE ->
                say(
                        "{lines:capital} {count|has|have} the name and the counts of an earlier line. {count|Was it|Were they} sent twice?",
                        lines,
                        count);
            case RUNNING_TOTAL ->
                say(
                        "The counts only rise after {lines}, as running totals do. {count|Is it|Are they} counted again further on?",
                        lines,
                        count);
            case FAR_MORE ->
                say(
                        "{lines:capital} {count|has|have} far more trials than the others. {count|Is it a student|Are they students}?",
                        lines,
                        count);
            case SUMMARY ->
                say(
                        "{lines:capital} {count|is|are} just what is expected, or a summary of the others. {count|Is it a student|Are they students}?",
                        lines,
                        count);
            case WRONG_TOTAL ->
                say(
                        "{lines:capital} {count|is|are} called a total, but the other lines do not add up to that. {count|Is it a student|Are they students}?",
                        lines,
                        count);
            case AFTER_TOTAL ->
                say(
                        "{lines:capital} {count|comes|come} after the total. {count|Is it a student|Are they students}?",
                        lines,
                        count);
            case MARKED_TOTAL ->
                say(
                        "{lines:capital} {count|looks|look} like a total or a summary. {count|Is it a student|Are they students}?",
                        lines,
                        count);
            case UNDER_GUESSES ->
                say(
                        "{lines:capital} {count|stands|stand} under a title for guesses. Did these counts come up?",
                        lines,
                        count);
            case AS_HEADINGS ->
                say(
                        "{lines:capital} {count|is|are} the same as the headings. {count|Is it a student|Are they students}?",
                        lines,
                        count);
            case NOT_CALLED_COUNTS ->
                say(
                        "{lines:capital} {count|is|are} not called counts, as another is. {count|Is it a student|Are they students}?",
                        lines,
                        count);
            case OUT_OF_LINE ->
                say(
                        "{lines:capital} {count|does|do} not have one number under each heading. {count|Is it a student|Are they students}?",
                        lines,
                        count);
            case JAMMED ->
                say(
                        "{lines:capital} may have results in the same cell as the name. {count|Is it|Are they} right as {count|it is|they are}?",
                        lines,
                        count);
            case NO_HEADING ->
                say("{lines:capital} {count|has|have} no heading. {count|Does it|Do they} hold results?", lines, count);
            case OTHER_HEADING ->
                say(
                        "{lines:capital} {count|is|are} not headed like the rest. {count|Does it|Do they} hold results?",
                        lines,
                        count);
            case UNLIKE_RESULTS ->
                say(
                        "{lines:capital} {count|is|are} unlike the other results. {count|Does it|Do they} hold results?",
                        lines,
                        count);
            case RUNNING_NUMBER -> say("{lines:capital} may only number the trials. Does it hold results?", lines);
            case SUM_OF_RESULTS ->
                say("{lines:capital} is the sum of the numbers before it. Does it hold results?", lines);
        };
    }
}
