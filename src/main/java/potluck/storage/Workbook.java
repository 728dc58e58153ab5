package potluck.storage;

import static java.util.stream.Collectors.joining;
import static potluck.text.Sentence.say;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Turns an .xlsx file into CSV, with each cell at its own address. The page's {@code standalone/tabs.js} does the same. */
final class Workbook {
    private static final int MOST_UNPACKED = 20 << 20;

    /** A formula that should give 5 may give 5.000000000000001. */
    private static final MathContext AS_SHOWN = new MathContext(12);

    private static final Pattern NOT_FORMAT = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|\\\\.");
    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)[dmyh]");

    private Workbook() {}

    static List<Tab> tabs(byte[] file) {
        try {
            checkSize(file);
            return read(file);
        } catch (BadInputException refusal) {
            throw refusal;
        } catch (IOException | RuntimeException damage) {
            throw new BadInputException(
                    say("It is a damaged workbook, or another kind, such as .ods. Save it as .xlsx or CSV."));
        }
    }

    /** The sizes that a file declares may be untrue, so it is really unpacked. */
    private static void checkSize(byte[] file) throws IOException {
        long left = file.length > Tab.MOST_BYTES ? -1 : MOST_UNPACKED;
        check(left);
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                left -= zip.getInputStream(entry).readNBytes((int) left + 1).length;
                check(left);
            }
        }
    }

    private static void check(long left) {
        if (left < 0) {
            throw new BadInputException(
                    say("It is too large. A workbook is at most 4 MB, and 20 MB when it is unpacked."));
        }
    }

    private static List<Tab> read(byte[] file) throws IOException {
        List<Tab> tabs = new ArrayList<>();
        try (ReadableWorkbook book =
                new ReadableWorkbook(new ByteArrayInputStream(file), new ReadingOptions(true, true))) {
            long left = MOST_UNPACKED;
            for (Sheet sheet : book.getSheets().toList()) {
                String text = csv(sheet, left);
                left -= text.length();
                if (!text.isEmpty()) {
                    tabs.add(new Tab(sheet.getName(), text));
                }
            }
        }
        return tabs;
    }

    /** Every row is made as wide as the widest, as a spreadsheet saves it. */
    private static String csv(Sheet sheet, long room) throws IOException {
        Map<Integer, List<String>> rows = new HashMap<>();
        int width = 0;
        int height = 0;
        long size = 0;
        try (Stream<Row> stream = sheet.openStream()) {
            for (Iterator<Row> each = stream.iterator(); each.hasNext(); ) {
                Row row = each.next();
                List<String> cells =
                        new ArrayList<>(row.stream().map(Workbook::text).toList());
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                size += row.getCellCount()
                        + cells.stream().mapToLong(String::length).sum();
                width = Math.max(width, cells.size());
                height = cells.isEmpty() ? height : Math.max(height, row.getRowNum());
                check(room - size - (long) width * height);
                rows.put(row.getRowNum(), cells);
            }
        }
        StringBuilder text = new StringBuilder();
        for (int number = 1; number <= height; number++) {
            List<String> cells = rows.getOrDefault(number, List.of());
            text.append(cells.stream().map(Workbook::quoted).collect(joining(",")));
            text.append(",".repeat(width - Math.max(1, cells.size()))).append('\n');
        }
        return text.toString();
    }

    private static String quoted(String text) {
        return text.isEmpty() ? "" : '"' + text.replace("\"", "\"\"") + '"';
    }

    /** A formula that no spreadsheet has worked out yet must not pass for a blank, which counts 0. */
    private static String text(@Nullable Cell cell) {
        if (cell == null) {
            return "";
        }
        if (cell.getFormula() != null && cell.getValue() == null) {
            return "=?";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return UserText.trim(cell.getText());
        }
        String format = NOT_FORMAT
                .matcher(Objects.requireNonNullElse(cell.getDataFormatString(), ""))
                .replaceAll("");
        if (DATE_FORMAT.matcher(format).find()) {
            return cell.asDate().toString();
        }
        return BigDecimal.valueOf(number.doubleValue())
                .round(AS_SHOWN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
