package potluck.text;

import static potluck.text.Sentence.say;

import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Guesses what a mistyped word was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** " Did you mean x?", or nothing if no known word is close. */
    public static Sentence hint(String typed, Collection<String> known) {
        String word = UserText.word(typed);
        return known.stream()
                .filter(each -> distance(word, each) <= Math.max(2, each.length() / 3)
                        || (word.length() > 2 && each.startsWith(word)))
                .min(Comparator.comparingInt(each -> distance(word, each)))
                .map(nearest -> say(" {question}", say("Did you mean {word}?", nearest)))
                .orElse(Sentence.of(""));
    }

    /** The fewest letters to add, drop or change. */
    private static int distance(String from, String to) {
        int[] previous = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int[] row = new int[previous.length];
            row[0] = i + 1;
            for (int j = 0; j < to.length(); j++) {
                int change = previous[j] + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(change, Math.min(row[j], previous[j + 1]) + 1);
            }
            previous = row;
        }
        return previous[to.length()];
    }
}
