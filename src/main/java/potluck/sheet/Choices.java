package potluck.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a teacher has said about a sheet.
 *
 * @param answers the place of the chosen answer, by its question's key
 * @param cells exactly those to count, such as "B2:G9"
 * @param isDown whether, in those cells, the outcomes run down the side
 * @param takenFor the outcome in each column of those cells, or in each row. An empty one is not counted
 * @param isMarked whether those cells were marked in the page, where a total is easily swept in with the rest
 */
public record Choices(
        Map<String, Integer> answers,
        Optional<String> cells,
        Optional<Boolean> isDown,
        Optional<List<String>> takenFor,
        boolean isMarked) {
    public static Choices ofCells(Optional<String> cells) {
        return new Choices(Map.of(), cells, Optional.empty(), Optional.empty(), false);
    }

    Choices answering(Question question, int answer) {
        Map<String, Integer> more = new HashMap<>(answers);
        more.put(question.key(), answer);
        return new Choices(more, cells, isDown, takenFor, isMarked);
    }
}
