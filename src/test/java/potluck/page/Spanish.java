package potluck.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import potluck.Samples;
import potluck.data.Json;

/** The page in Spanish. */
final class Spanish {
    private static final String TEXTS_WITH_ENGLISH = """
        const wordsIn = (texts) => texts.join(' ').replace(/\\{\\w+(:\\w+)?/g, ' ').toLowerCase().match(/\\p{L}{2,}/gu) ?? [];
        const spanish = new Set(wordsIn([...Object.values(catalogue), ...allowed, 'Potluck English Cherry-O']));
        const english = new Set(wordsIn(Object.keys(catalogue)).filter((word) => !spanish.has(word)));
        const texts = [...document.querySelectorAll('title, body :not(script, noscript, #art *)')].flatMap((each) => [
          ...['aria-label', 'title', 'alt'].map((name) => each.getAttribute(name) ?? ''),
          ...[...each.childNodes].filter((child) => child instanceof Text).map((text) => text.data),
        ]);
        return texts.filter((text) => !text.includes('://') && wordsIn([text]).some((word) => english.has(word)));
        """;

    private Spanish() {}

    static void switchTo(Browser page) {
        choose(page, "es");
    }

    static void switchBack(Browser page) {
        choose(page, "en");
    }

    /** By script, so that it also works from behind a dialog. */
    private static void choose(Browser page, String code) {
        page.script("document.querySelector('#languages [lang=" + code + "]').click()");
        page.until(() -> page.isTrue("document.documentElement.lang === '" + code + "'"));
    }

    static void assertNoEnglish(Browser page, String... allowed) {
        assertThat(englishOn(page, allowed)).isEmpty();
    }

    /**
     * Of all that is shown or read out, the texts with words that only the English side of the catalogue has.
     *
     * @param allowed users' own words
     */
    static List<?> englishOn(Browser page, String... allowed) {
        String given = "const catalogue = %s, allowed = %s;"
                .formatted(Samples.resource("page/languages/es.json"), Json.onOneLine(List.of(allowed)));
        return (List<?>) page.script(given + TEXTS_WITH_ENGLISH);
    }
}
