package potluck.sheet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import potluck.tally.Tally;
import potluck.tally.TallyRequest;
import potluck.text.BadInputException;

/**
 * What a request for a tally gets.
 *
 * @param message why it stopped
 */
record Asked(Map<String, String> request, Optional<Tally> tally, String message) {
    static Asked of(Map<String, String> request) {
        try {
            Tally tally = request(request).tally();
            return new Asked(request, Optional.of(tally), "");
        } catch (BadInputException refusal) {
            return new Asked(request, Optional.empty(), refusal.describe());
        }
    }

    static TallyRequest request(Map<String, String> request) {
        return new TallyRequest(Optional.empty(), key -> Optional.ofNullable(request.get(key)));
    }

    /** Empty if it stopped. */
    String counts() {
        return tally.stream()
                .flatMap(read -> read.pooled().stream())
                .map(each -> "" + each.seen().count())
                .collect(Collectors.joining(","));
    }

    Asked withCells(String cells) {
        Map<String, String> again = new HashMap<>(request);
        again.put("cells", cells);
        return of(again);
    }

    /** What each --cells in its message gets. */
    List<Asked> offers() {
        return Pattern.compile("--cells ([A-Z]\\S*)")
                .matcher(message)
                .results()
                .map(found -> withCells(found.group(1)))
                .toList();
    }

    @Override
    public String toString() {
        return request + "\n" + message;
    }
}
