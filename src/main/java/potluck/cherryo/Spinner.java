package potluck.cherryo;

import java.util.List;
import potluck.engine.Refusal;
import potluck.engine.Typed;
import potluck.engine.Words;

/** Equally likely sections. */
record Spinner(List<Section> sections) {
    static final int MOST_SECTIONS = 24;

    static Spinner read(String typed) {
        List<String> items = Typed.list(typed);
        if (items.size() > MOST_SECTIONS) {
            throw new Refusal("A spinner has 1 to " + MOST_SECTIONS + " sections, not " + items.size() + ".");
        }
        return new Spinner(items.stream()
                .map(item -> Section.read(item).orElseThrow(() -> Section.unknown(item)))
                .toList());
    }

    /** The first section that the text names. A plain "bird" will do where there is only one kind of bird. */
    int find(String typed) {
        int exact = Section.read(typed).map(sections::indexOf).orElse(-1);
        if (exact >= 0) {
            return exact;
        }
        List<String> kinds = spelled().stream().distinct().toList();
        List<String> alike = kinds.stream()
                .filter(kind -> kind.startsWith(Typed.word(typed) + ":"))
                .toList();
        if (alike.size() != 1) {
            throw new Refusal(Typed.quote(typed) + " is not on the spinner, which has " + Words.and(kinds) + ".");
        }
        return spelled().indexOf(alike.get(0));
    }

    List<String> spelled() {
        return sections.stream().map(Section::spelled).toList();
    }
}
