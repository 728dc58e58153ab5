package potluck.report;

import java.util.List;
import potluck.data.Json;

/** The forms that results come in. */
public enum Format {
    TEXT,
    JSON,
    CSV,
    EXCEL,
    EXCEL_SEMICOLON,
    PAGE;

    public static final List<Format> OF_COMMANDS = List.of(TEXT, JSON, CSV, EXCEL, EXCEL_SEMICOLON);
    public static final List<Format> OF_REQUESTS = List.of(JSON, CSV, EXCEL, EXCEL_SEMICOLON, PAGE);

    public boolean isCsv() {
        return this == CSV || this == EXCEL || this == EXCEL_SEMICOLON;
    }

    public String write(Report report) {
        return switch (this) {
            case JSON -> Json.indented(report.json()) + "\n";
            case CSV -> report.csv().plain();
            case EXCEL -> report.csv().forExcel('.');
            case EXCEL_SEMICOLON -> report.csv().forExcel(',');
            case PAGE -> Json.forPage(report.forPage());
            case TEXT -> throw new IllegalStateException("Only the terminal lays out text");
        };
    }
}
