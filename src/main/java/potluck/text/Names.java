package potluck.text;

import java.util.Collections;
import java.util.List;

/** Compares names by how they look. */
public final class Names {
    /** Letters and marks that draw nothing, though Unicode does not class them as formatting. */
    private static final String BLANKS = "\u034F\u115F\u1160\u17B4\u17B5\u2800\u3164\uFFA0\uFE0E\uFE0F";

    private static final String APOSTROPHES = "\u2018\u2019\u02BB\u02BC\u2032`";
    private static final String DASHES = "\u2010\u2011\u2012\u2013\u2014";

    private Names() {}

    public static boolean isInvisible(String name) {
        return UserText.trim(visible(name)).isEmpty();
    }

    public static boolean lookAlike(String one, String other) {
        return !Collections.disjoint(looks(one), looks(other));
    }

    /** Names look alike if they share one of these. Turkish pairs its capital I with a dotless one, so there are two. */
    public static List<String> looks(String name) {
        String visible = visible(name);
        return List.of("plain " + folded(visible), "Turkish " + foldedAsTurkish(visible));
    }

    private static String foldedAsTurkish(String name) {
        return folded(name.replace('I', '\u0131').replace('\u0130', 'i'));
    }

    private static String folded(String name) {
        return UserText.word(name).replace('\u03C2', '\u03C3');
    }

    private static String visible(String name) {
        StringBuilder shown = new StringBuilder();
        name.codePoints().filter(Names::isDrawn).map(Names::plainMark).forEach(shown::appendCodePoint);
        return Unicode.normalized(shown.toString(), "NFKC");
    }

    private static boolean isDrawn(int c) {
        // Tags are all that tells the flag of Wales from that of Scotland.
        boolean tag = c >= 0xE0020 && c <= 0xE007F;
        return tag || (Character.getType(c) != Character.FORMAT && BLANKS.indexOf(c) < 0);
    }

    private static int plainMark(int c) {
        if (APOSTROPHES.indexOf(c) >= 0) {
            return '\'';
        }
        return DASHES.indexOf(c) >= 0 ? '-' : c;
    }
}
