package potluck.cli;

import java.util.function.Consumer;
import potluck.data.Json;
import potluck.report.Report;
import potluck.terminal.Screen;

/** The forms that results come in. */
enum Format {
    TEXT,
    JSON,
    CSV;

    void print(Report data, Consumer<Screen> text, Screen screen) {
        switch (this) {
            case TEXT -> text.accept(screen);
            case JSON -> screen.say(Json.indented(data.json()));
            case CSV -> screen.say(data.csv());
        }
    }
}
