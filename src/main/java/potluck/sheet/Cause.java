package potluck.sheet;

import static potluck.text.Sentence.say;

import java.util.function.BiFunction;
import potluck.text.Sentence;

/** Why some lines may not be counts or results. Each is asked about once, and the answer is to count them or not. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
enum Cause {
    MADE_UP((lines, count) -> say(
            "{lines:capital} may be an example, or other figures that never came up. {count|Is it a student|Are they students}?",
            lines,
            count)),
    NAME_OR_GUESS((lines, count) -> say(
            "{lines:capital} may be called after a guess or an average. {count|Is it a student|Are they students}?",
            lines,
            count)),
    SENT_TWICE((lines, count) -> say(
            "{lines:capital} {count|has|have} the name and the counts of an earlier line. {count|Was it|Were they} sent twice?",
            lines,
            count)),
    CORRECTED((lines, count) -> say(
            "{lines:capital} {count|has|have} the name of a later line, which may correct {count|it|them}. Do both count?",
            lines,
            count)),
    RUNNING_TOTAL((lines, count) -> say(
            "The counts only rise after {lines}, as running totals do. {count|Is it|Are they} counted again further on?",
            lines,
            count)),
    FAR_MORE((lines, count) -> say(
            "{lines:capital} {count|has|have} far more trials than the others. {count|Is it a student|Are they students}?",
            lines,
            count)),
    SUMMARY((lines, count) -> say(
            "{lines:capital} {count|is|are} just what is expected, or a summary of the others. {count|Is it a student|Are they students}?",
            lines,
            count)),
    WRONG_TOTAL((lines, count) -> say(
            "{lines:capital} {count|is|are} called a total, but the other lines do not add up to that. {count|Is it a student|Are they students}?",
            lines,
            count)),
    AFTER_TOTAL((lines, count) -> say(
            "{lines:capital} {count|comes|come} after the total. {count|Is it a student|Are they students}?",
            lines,
            count)),
    LIKE_TOTAL((lines, count) -> say(
            "{lines:capital} {count|looks|look} like a total or a summary. {count|Is it a student|Are they students}?",
            lines,
            count)),
    UNDER_TITLE((lines, count) -> say(
            "{lines:capital} {count|stands|stand} under a title for guesses or a summary. Did these numbers come up?",
            lines,
            count)),
    AS_HEADINGS((lines, count) -> say(
            "{lines:capital} {count|is|are} the same as the headings. {count|Is it a student|Are they students}?",
            lines,
            count)),
    NOT_CALLED_COUNTS((lines, count) -> say(
            "{lines:capital} {count|is|are} not called counts, as another is. {count|Is it a student|Are they students}?",
            lines,
            count)),
    OUT_OF_LINE((lines, count) -> say(
            "{lines:capital} {count|does|do} not have one number under each heading. {count|Is it a student|Are they students}?",
            lines,
            count)),
    JAMMED((lines, count) -> say(
            "{lines:capital} may have results in the same cell as the name. {count|Is it|Are they} right as {count|it is|they are}?",
            lines,
            count)),
    NO_HEADING((lines, count) ->
            say("{lines:capital} {count|has|have} no heading. {count|Does it|Do they} hold results?", lines, count)),
    OTHER_HEADING((lines, count) -> say(
            "{lines:capital} {count|is|are} not headed like the rest. {count|Does it|Do they} hold results?",
            lines,
            count)),
    UNLIKE_RESULTS((lines, count) -> say(
            "{lines:capital} {count|is|are} unlike the other results. {count|Does it|Do they} hold results?",
            lines,
            count)),
    RUNNING_NUMBER((lines, count) -> say("{lines:capital} may only number the trials. Does it hold results?", lines)),
    WORKED_OUT((lines, count) -> say(
            "{lines:capital} may be worked out from the numbers before it. Does it hold results of its own?", lines));

    private final BiFunction<Sentence, Integer, Sentence> question;

    Cause(BiFunction<Sentence, Integer, Sentence> question) {
        this.question = question;
    }

    Sentence question(Sentence lines, int count) {
        return question.apply(lines, count);
    }
}
