package potluck.sheet;

import java.util.List;
import potluck.text.Sentence;

/**
 * Something that the reader cannot tell from a sheet.
 *
 * @param key its name, the same each time that the sheet is read
 * @param answers with none, the sheet has to be mended or its cells named
 */
public record Question(String key, List<LineName> lines, Sentence text, List<Sentence> answers) {}
