package potluck.engine;

import java.util.List;

/** The games on offer. */
public record Catalog(List<Kind> kinds) {
    /** Finds a game by its id or title, whatever the letter case, spaces and punctuation. */
    public Kind find(String name) {
        for (Kind kind : kinds) {
            if (letters(name).equals(letters(kind.id())) || letters(name).equals(letters(kind.title()))) {
                return kind;
            }
        }
        throw new Refusal(Typed.quote(name) + " is not a game." + Spelling.hint(name, ids()) + " The games are "
                + Words.and(ids()) + ".");
    }

    public List<String> ids() {
        return kinds.stream().map(Kind::id).toList();
    }

    public List<String> titles() {
        return kinds.stream().map(Kind::title).toList();
    }

    private static String letters(String name) {
        return Typed.word(name).replaceAll("[-_! ]", "");
    }
}
