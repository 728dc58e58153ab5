package potluck.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import potluck.engine.Game;

/** Writes lines as UTF-8, in colour where colour is welcome. */
public final class Screen {
    public static final int WIDTH = 80;

    private static final int RED = 160;

    /** From the 256-colour palette: middle tones that show on both light and dark, with red left for the cherries. */
    private static final int[] SEAT_COLOURS = {33, 166, 34, 165, 37, 136, 99, 205, 64, 69, 130, 30};

    private final PrintStream out;
    private final boolean coloured;
    private boolean afterText;

    Screen(OutputStream out, boolean coloured) {
        this.out = new PrintStream(new BufferedOutputStream(out), false, UTF_8);
        this.coloured = coloured;
    }

    public boolean isColoured() {
        return coloured;
    }

    public void say(Object line) {
        String text = line.toString();
        write(text + "\n");
        afterText = !text.isEmpty();
    }

    /** One empty line, unless there is one already or nothing stands above. */
    public void gap() {
        if (afterText) {
            say("");
        }
    }

    public void paragraph(Object text) {
        flow(List.of(text.toString().split(" ")), "");
    }

    /** Fills lines with the items, breaking only between them. */
    public void flow(List<String> items, String laterIndent) {
        String line = items.get(0);
        for (String item : items.subList(1, items.size())) {
            if (Columns.width(line + " " + item) < WIDTH) {
                line += " " + item;
            } else {
                say(line);
                line = laterIndent + item;
            }
        }
        say(line);
    }

    /** Shows everything so far, since a prompt is about to follow it. */
    public void beforePrompt() {
        flush();
        afterText = true;
    }

    public void write(String text) {
        out.print(text);
    }

    public void flush() {
        out.flush();
    }

    /** A player's name, in their colour. */
    public String name(Game game, int seat) {
        return styled("1;38;5;" + SEAT_COLOURS[seat], game.name(seat));
    }

    public String red(String text) {
        return styled("1;38;5;" + RED, text);
    }

    public String bold(Object text) {
        return styled("1", text.toString());
    }

    /** Stands out, as a winner should. */
    public String marked(String text) {
        return styled("1;7", text);
    }

    private String styled(String style, String text) {
        return coloured && !text.isEmpty() ? "\033[" + style + "m" + text + "\033[0m" : text;
    }
}
