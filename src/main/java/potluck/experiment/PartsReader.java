package potluck.experiment;

import static potluck.experiment.TypedExperiment.joined;
import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import potluck.text.BadInputException;
import potluck.text.UserText;

/** Reads what is on a spinner or in a bag, such as "red:3,blue:2". A list that can be read in two ways is refused. */
final class PartsReader {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,3}) ?(?:[-\u2013]|to) ?(\\d{1,3})");

    /** As in "red:blue 3:1". */
    private static final Pattern RATIO = Pattern.compile("(\\p{L}+:[\\p{L}:]+) (?:= )?(\\d+:[\\d:]+)");

    private static final Pattern LAST_LINK = Pattern.compile("(?i)^(and|or) ");
    private static final Pattern ABOUT_DRAWS =
            Pattern.compile("(?i) \\(?(replac|reempla|reposici|(twice|thrice|veces)\\b)|\\D times$|\\bput.* back");
    private static final Pattern CUT_SHORT = Pattern.compile("(?i)\\.\\.|\u2026|\\betc\\b|^\\p{L}-\\p{L}$");

    /** As in "3R,2B". */
    private static final String WITH_INITIAL = "(?i)\\d+[rbgyw]|[rbgyw]\\d+";

    private PartsReader() {}

    static List<Step.Part> parts(String typed, Step.Kind kind) {
        List<Item> items = asMeant(items(withDecimalPoints(typed)));
        List<Integer> sizes =
                Size.inWholeNumbers(items.stream().map(item -> size(item, kind)).toList());
        return IntStream.range(0, items.size())
                .mapToObj(i -> new Step.Part(items.get(i).label(), sizes.get(i)))
                .toList();
    }

    /** In "a:12,5;b:87,5" the commas are decimal points. In "a:12,5" there is a label 5. */
    private static String withDecimalPoints(String typed) {
        String plain = typed.replaceAll(":1,000\\b", ":1000");
        String pointed = plain.replaceAll("([^\\d,; ][:= ] ?\\d+),(?!0+\\b)(\\d+)(?=[ %]*([,;]|$))", "$1.$2");
        if (pointed.equals(plain) || plain.matches(".*(;|,\\d+ ?%|[:= ]0,\\d).*")) {
            return pointed;
        }
        return Size.makeAWhole(items(pointed).stream().map(Item::size).toList()) ? pointed : plain;
    }

    private static List<Item> items(String typed) {
        List<String> listed = StepsReader.list(typed);
        List<String> texts = new ArrayList<>();
        for (String text : listed) {
            texts.addAll(
                    listed.size() == 1
                            ? alone(text)
                            : apart(LAST_LINK.matcher(text).replaceFirst("")));
        }
        StepsReader.checkLabels(texts.size());
        return texts.stream().map(Item::of).toList();
    }

    /** A list with no comma may be a range, a ratio, or a row of numbers, colours or their initials. */
    private static List<String> alone(String text) {
        Matcher range = RANGE.matcher(text);
        if (range.matches()) {
            return IntStream.rangeClosed(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)))
                    .mapToObj(String::valueOf)
                    .toList();
        }
        if (text.matches("[RBGYW]{3,}")) {
            return List.of(text.split(""));
        }
        Matcher ratio = RATIO.matcher(text);
        if (ratio.matches()) {
            return paired(ratio.group(1).split(":", -1), ratio.group(2).split(":", -1));
        }
        List<String> words = List.of(text.split(" +"));
        boolean isRow = words.stream().allMatch(word -> word.matches("\\d+"))
                || words.stream().allMatch(word -> word.matches("(?i)" + Item.COLOUR));
        return isRow ? words : apart(text);
    }

    /** A label that has no size, or a size with no label, is refused further on. */
    private static List<String> paired(String[] labels, String[] sizes) {
        return IntStream.range(0, Math.max(labels.length, sizes.length))
                .mapToObj(i -> (i < labels.length ? labels[i] : "") + ":" + (i < sizes.length ? sizes[i] : ""))
                .toList();
    }

    /** In "red:3 blue:2" a comma is missing. In "10:30 am:2" none is. */
    private static List<String> apart(String text) {
        if (!text.contains(" ")) {
            return List.of(text);
        }
        String afterASize = "(?i)(" + Item.COLON + " ?" + Size.PATTERN + ")(?:" + Item.AND + "| )";
        List<String> pieces = UserText.list(text.replaceAll(afterASize, "$1,"));
        boolean areAllSized = pieces.stream().allMatch(piece -> piece.split(Item.COLON, -1).length == 2);
        return areAllSized && !text.matches("\".*|\\d?\\d:\\d\\d \\D.*") ? pieces : List.of(text);
    }

    /** Numbers are sizes if all are marked so. They belong to labels that differ only in them: "Team 1,Team 2". */
    private static List<Item> asMeant(List<Item> items) {
        List<Item> open = items.stream().filter(item -> !item.hasColon()).toList();
        boolean haveInitials = items.stream().allMatch(item -> item.text().matches(WITH_INITIAL));
        List<String> stems = open.stream()
                .filter(item -> item.hasLooseNumber() || haveInitials)
                .map(Item::stem)
                .toList();
        int kinds = Experiment.distinct(stems).size();
        open.forEach(PartsReader::checkForRemark);
        items.stream().skip(1).forEach(item -> checkForStep(item, open.size() < items.size()));
        if (kinds == stems.size() && items.stream().allMatch(Item::isSurelySized)) {
            return items;
        }
        boolean areLabels = stems.isEmpty() || (stems.size() > 1 && kinds == 1);
        if (!areLabels || open.stream().anyMatch(item -> pieces(item, items).size() > 1)) {
            throw inDoubt(items);
        }
        if (open.size() > 1 && Size.makeAWhole(items.stream().map(Item::text).toList())) {
            throw new BadInputException(say(
                    "These look like sizes with no labels. Write them as in red:1/4,blue:3/4."
                            + " If they are labels, write {labels}.",
                    asLabels(items)));
        }
        return items.stream()
                .map(item -> item.hasColon() ? item : new Item(item.text(), item.text(), "1"))
                .toList();
    }

    /** As where a comma stands for "then". Among labels with no sizes, a coin may be a prize. */
    private static void checkForStep(Item item, boolean areSized) {
        if (item.text().matches("(?i)(bag|spinner) .+")
                || (areSized && item.text().matches("(?i)coin|die|d\\d+"))) {
            throw new BadInputException(say(
                    "{typed} seems to be another step. Put then before it. If it is a label, write {label}.",
                    UserText.quote(item.text()),
                    UserText.escaped('"' + item.label() + "\":" + (item.size().isEmpty() ? "1" : item.size()))));
        }
    }

    private static void checkForRemark(Item item) {
        if (CUT_SHORT.matcher(item.text()).find()) {
            throw new BadInputException(say(
                    "{typed} seems to stand for several labels. Write each of them. If it is one label, put :1 after it.",
                    UserText.quote(item.text())));
        }
        if (ABOUT_DRAWS.matcher(item.text()).find()) {
            throw new BadInputException(say(
                    "{typed} seems to be about the draws. Write them as in bag red,blue x2 without replacement."
                            + " If it is a label, put :1 after it.",
                    UserText.quote(item.text())));
        }
    }

    /** Nobody means a spinner with one section, so there any space may be a missing comma. */
    private static List<String> pieces(Item item, List<Item> items) {
        if (item.hasColon()) {
            return List.of(item.text());
        }
        boolean isWords = items.size() == 1 && item.size().isEmpty();
        return isWords ? List.of(item.text().split("(?i)" + Item.AND + "|[ /|]+")) : item.pieces();
    }

    private static BadInputException inDoubt(List<Item> items) {
        String apart = joined(
                items,
                item -> joined(pieces(item, items), piece -> Item.of(piece).sized(), ","),
                ",");
        return new BadInputException(say(
                "This list can be read in two ways. If it holds sizes or lacks a comma, write {apart}."
                        + " If each item is one label, write {labels}.",
                apart.equals(joined(items, Item::text, ",")) ? "red:3,blue:2" : UserText.escaped(apart),
                asLabels(items)));
    }

    private static String asLabels(List<Item> items) {
        return UserText.escaped(joined(items, Item::whole, ","));
    }

    private static Size size(Item item, Step.Kind kind) {
        boolean isBag = kind == Step.Kind.BAG;
        String typed = UserText.quote(item.text());
        return Size.parse(item.size())
                .filter(size -> size.isBare() ? size.amount().intValue() <= Size.LARGEST : !isBag)
                .orElseThrow(() -> new BadInputException(
                        isBag
                                ? say(
                                        "{typed} needs a whole number of counters from 1 to {most}, as in red:3.",
                                        typed,
                                        Size.LARGEST)
                                : say(
                                        "{typed} needs a size: a whole number from 1 to {most}, or a share such as 40%, 0.4 or 2/5.",
                                        typed, Size.LARGEST)));
    }
}
