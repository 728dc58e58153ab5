package potluck.sheet;

import static potluck.sheet.Lists.map;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import potluck.experiment.Experiment;
import potluck.experiment.Measure;
import potluck.text.UserText;
import potluck.text.Words;

/** How an experiment's outcomes, and the labels of its steps, are spelled in a sheet. */
final class Outcomes {
    static final int NONE = -1;

    /** A heading such as "2 blue", where red is counted, holds an outcome and does not name it. */
    static final int MISLEADING = -2;

    private static final int LONGEST_NAME = 3;
    private static final List<String> SPANISH_NUMBERS =
            List.of("cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce".split(" "));

    /** Potluck's own labels, each with what else a class may call it. A Spanish worksheet has them in Spanish. */
    private static final List<List<String>> OTHER_NAMES = Stream.of(
                    "heads,head,cara,caras",
                    "tails,tail,cruz,cruces,sello",
                    "red,rojo,roja,rojos,rojas",
                    "blue,azul,azules",
                    "green,verde,verdes",
                    "white,blanco,blanca,blancos,blancas",
                    "rain,lluvia",
                    "dry,seco",
                    "other,otro",
                    "side,de lado",
                    "up,boca arriba",
                    "down,boca abajo",
                    "bird,pájaro",
                    "dog,perro",
                    "spill,vuelco")
            .map(UserText::list)
            .toList();

    private static final Pattern AROUND_SIGNS = Pattern.compile(" ?([:+]) ?");
    private static final Pattern BETWEEN_ITEMS = Pattern.compile("[ ,;]+|(?<=\\p{L})[-/](?=\\p{L})");

    private final Experiment experiment;
    private final Map<String, Integer> outcomes = new HashMap<>();
    private final Map<String, String> labels = new HashMap<>();

    Outcomes(Experiment experiment) {
        this.experiment = experiment;
        spellings(experiment.outcomes())
                .forEach((spelling, outcome) ->
                        outcomes.put(spelling, experiment.outcomes().indexOf(outcome)));
        labels.putAll(spellings(experiment.steps().stream()
                .flatMap(step -> step.labels().stream())
                .toList()));
    }

    /** A spelling that fits two labels, as b does blue and black, is for neither. */
    private static Map<String, String> spellings(List<String> labels) {
        Map<String, String> spellings = new HashMap<>();
        for (String label : labels) {
            otherSpellings(UserText.word(label))
                    .forEach(other -> spellings.merge(other, label, (one, another) -> one.equals(another) ? one : ""));
        }
        spellings.values().removeIf(String::isEmpty);
        labels.forEach(label -> spellings.put(UserText.word(label), label));
        return spellings;
    }

    private static Stream<String> otherSpellings(String label) {
        int number = (int) Math.min(UserText.wholeNumber(label).orElse(-1), Words.NUMBERS.size());
        if (number >= 0 && number < Words.NUMBERS.size()) {
            String word = Words.NUMBERS.get(number);
            return Stream.of(
                    word, word + (number == 6 ? "es" : "s"), SPANISH_NUMBERS.get(number), number == 0 ? "none" : word);
        }
        Stream<String> usual = label.chars().allMatch(c -> Character.isLetter(c) || c == ' ')
                ? Stream.of(label + "s", label.substring(0, 1))
                : Stream.of();
        return Stream.concat(
                usual,
                OTHER_NAMES.stream().filter(names -> names.get(0).equals(label)).flatMap(List::stream));
    }

    boolean isLabel(String word) {
        return labels.containsKey(word);
    }

    /** The one outcome that a heading spells, or holds among its words. */
    int namedBy(String heading, List<String> words) {
        int spelled = words.isEmpty() ? outcomes.getOrDefault(heading, NONE) : spelledBy(heading);
        if (spelled >= 0 || words.isEmpty() || namesSomethingElse(words)) {
            return spelled;
        }
        Set<Integer> held = heldBy(words);
        if (words.size() == 2 && words.get(0).equals("no") && isLabel(words.get(1)) && outcomes.containsKey("0")) {
            held.add(outcomes.get("0"));
        }
        if (held.size() != 1) {
            return NONE;
        }
        return words.stream().anyMatch(this::isLabelNotCounted)
                ? MISLEADING
                : held.iterator().next();
    }

    /** The longest name wins, so that "light blue" is not blue. */
    private Set<Integer> heldBy(List<String> words) {
        Set<Integer> held = new HashSet<>();
        int start = 0;
        while (start < words.size()) {
            int end = Math.min(words.size(), start + LONGEST_NAME);
            while (end > start + 1 && !outcomes.containsKey(String.join(" ", words.subList(start, end)))) {
                end--;
            }
            String name = String.join(" ", words.subList(start, end));
            // The a of "Rolled a red" is no initial.
            if (outcomes.containsKey(name) && (name.length() > 1 || Cell.isDigits(name) || end == words.size())) {
                held.add(outcomes.get(name));
            }
            start = end;
        }
        return held;
    }

    /** As "Expected heads", "Group 1" and "Roll 1" do, but not "Face 1". */
    private static boolean namesSomethingElse(List<String> words) {
        String first = words.get(0);
        boolean isNumbered = words.size() == 2 && !Cell.isDigits(first) && Cell.isDigits(words.get(1));
        return (isNumbered && !Word.OUTCOME.isSpelled(first) && !first.equals("#"))
                || !Collections.disjoint(Word.among(words), Set.of(Word.GUESS, Word.DERIVED, Word.SHARE));
    }

    private boolean isLabelNotCounted(String word) {
        return experiment.measure().orElse(null) instanceof Measure.HowMany counted
                && !outcomes.containsKey(word)
                && word.length() > 1
                && !labels.getOrDefault(word, counted.label()).equals(counted.label());
    }

    /** An outcome itself, or a label for each step: "3+4", "(3, 4)", "red heads" or "HTT". */
    private int spelledBy(String word) {
        String tight = word.indexOf(':') < 0 && word.indexOf('+') < 0
                ? word
                : AROUND_SIGNS.matcher(word).replaceAll("$1");
        int outcome = outcomes.getOrDefault(word, outcomes.getOrDefault(tight, NONE));
        if (outcome >= 0 || experiment.steps().size() < 2) {
            return outcome;
        }
        List<String> parts =
                tight.contains("+") ? List.of(tight.split("\\+", -1)) : items(tight.replaceAll("^\\(|\\)$", ""));
        if (parts.size() != experiment.steps().size() || !labels.keySet().containsAll(parts)) {
            return NONE;
        }
        return experiment.outcomeShownBy(map(parts, labels::get)).orElse(NONE);
    }

    /** "3,5" may be a decimal, "3 4" may be two dice or two of their totals, and "Bea" is a name. */
    List<Integer> listedIn(String text, String word, Cell.Kind kind) {
        if (kind != Cell.Kind.TEXT && kind != Cell.Kind.ODD_FIGURE) {
            return outcomes.containsKey(word) ? List.of(outcomes.get(word)) : List.of();
        }
        int whole = spelledBy(word);
        List<Integer> listed = mayBeList(text, word) ? listed(items(word)) : List.of();
        boolean isList = listed.size() > 1;
        if (whole < 0) {
            return isList ? listed : List.of();
        }
        return isList && !outcomes.containsKey(word) ? List.of() : List.of(whole);
    }

    private boolean mayBeList(String text, String word) {
        int space = word.indexOf(' ');
        if (space > 0) {
            return word.lastIndexOf(',', space) > 0
                    || word.lastIndexOf(';', space) > 0
                    || spelledBy(word.substring(0, space)) >= 0;
        }
        return word.contains(",") || text.equals(word) || text.equals(text.toUpperCase(Locale.ROOT));
    }

    /** Empty unless each item is an outcome. */
    private List<Integer> listed(List<String> items) {
        List<Integer> listed = items.stream()
                .map(this::spelledBy)
                .takeWhile(outcome -> outcome >= 0)
                .toList();
        return listed.size() == items.size() ? listed : List.of();
    }

    /** Words or numbers, or else the letters of one word. */
    private static List<String> items(String text) {
        if (text.chars().allMatch(Character::isLetter)) {
            return text.chars()
                    .mapToObj(letter -> String.valueOf((char) letter))
                    .toList();
        }
        return List.of(BETWEEN_ITEMS.split(text));
    }
}
