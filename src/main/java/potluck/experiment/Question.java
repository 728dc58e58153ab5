package potluck.experiment;

import potluck.text.Sentence;

/**
 * A question for a worksheet, with the answer for its key.
 *
 * @param topic tells the page whether the lesson's own question asks the same
 */
public record Question(String topic, Sentence text, Sentence answer) {}
