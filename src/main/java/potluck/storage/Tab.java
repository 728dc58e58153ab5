package potluck.storage;

import static potluck.text.Sentence.say;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import potluck.sheet.Sheet;
import potluck.text.BadInputException;
import potluck.text.Names;
import potluck.text.UserText;
import potluck.text.Words;

/** A tab of a workbook, as the text of its CSV. A text file is one tab with no name. */
public record Tab(String name, String text) {
    /** Of a workbook. The reader takes less of any one sheet. */
    public static final int MOST_BYTES = 4 << 20;

    /** Those that hold anything. */
    public static List<Tab> of(byte[] file) throws IOException {
        String start = new String(file, 0, Math.min(file.length, 4), StandardCharsets.ISO_8859_1);
        if (start.equals("\u00d0\u00cf\u0011\u00e0")) {
            throw new BadInputException(
                    say("It is an .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password."));
        }
        if (!start.equals("PK\3\4")) {
            Sheet.checkSize(file.length);
            return List.of(new Tab("", Decoding.spreadsheet(file)));
        }
        List<Tab> tabs = Workbook.tabs(file);
        if (tabs.isEmpty()) {
            throw new BadInputException(say("Every tab of it is empty."));
        }
        return tabs;
    }

    /** The one of this name, or else the only one. */
    public static Tab chosen(List<Tab> tabs, Optional<String> name) {
        List<String> names =
                tabs.stream().map(tab -> UserText.quote(tab.name())).toList();
        if (name.isEmpty() && tabs.size() > 1) {
            throw new BadInputException("It has the tabs " + Words.and(names) + ". Choose one with --sheet.");
        }
        String among = tabs.get(0).name().isEmpty()
                ? "This file is no workbook."
                : "Those that do are " + Words.and(names) + ".";
        return tabs.stream()
                .filter(tab -> name.isEmpty() || Names.lookAlike(name.get(), tab.name()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "No tab called " + UserText.quote(name.orElseThrow()) + " holds anything. " + among));
    }
}
