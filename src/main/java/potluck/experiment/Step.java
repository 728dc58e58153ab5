package potluck.experiment;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import potluck.text.UserText;
import potluck.text.Words;

/** One coin, die, spinner or bag in an experiment. */
public record Step(Kind kind, List<Part> parts) {
    private static final List<String> SIDES_OF_A_COIN = List.of("heads", "tails");
    private static final int USUAL_SIDES = 6;

    /** Each has its word for trying it, which is both noun and verb. */
    public enum Kind {
        COIN("toss"),
        DIE("roll"),
        SPINNER("spin"),
        BAG("draw");

        final String action;

        Kind(String action) {
            this.action = action;
        }
    }

    /** A side, a section or some like counters. */
    public record Part(String label, int size) {}

    static Step coin() {
        return even(Kind.COIN, SIDES_OF_A_COIN);
    }

    static Step die() {
        return die(USUAL_SIDES);
    }

    static Step die(int sides) {
        return even(
                Kind.DIE,
                IntStream.rangeClosed(1, sides).mapToObj(String::valueOf).toList());
    }

    /** With sections of one size. Heads and tails make it a coin. */
    static Step spinner(List<String> labels) {
        return labels.equals(SIDES_OF_A_COIN) ? coin() : even(Kind.SPINNER, labels);
    }

    private static Step even(Kind kind, List<String> labels) {
        return new Step(kind, labels.stream().map(label -> new Part(label, 1)).toList());
    }

    public List<String> labels() {
        return parts.stream().map(Part::label).toList();
    }

    boolean isEven() {
        return parts.stream().allMatch(part -> part.size() == 1);
    }

    /**
     * For each equally likely way, the place of its part. A bag has a way for each counter, and a spinner has its sizes
     * in lowest terms. Printed answer keys rely on this order.
     */
    public List<Integer> ways() {
        int unit = kind == Kind.BAG ? 1 : commonSize();
        List<Integer> ways = new ArrayList<>();
        for (int place = 0; place < parts.size(); place++) {
            ways.addAll(Collections.nCopies(parts.get(place).size() / unit, place));
        }
        return ways;
    }

    private int commonSize() {
        return parts.stream()
                .map(part -> BigInteger.valueOf(part.size()))
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .intValue();
    }

    /** As {@link StepsReader} reads it. */
    public String typed() {
        return switch (kind) {
            case COIN -> "coin";
            case DIE -> parts.size() == USUAL_SIDES ? "die" : "d" + parts.size();
            case SPINNER, BAG ->
                UserText.name(kind) + " "
                        + String.join(",", parts.stream().map(Step::typed).toList());
        };
    }

    /** A label that seems to end in a size or a repeat, as "dog:1" and "prize x2" do, needs its own size after it. */
    private static String typed(Part part) {
        return part.size() == 1 && !part.label().matches("(?i).*(:.*| [x\u00d7*] ?\\d+)")
                ? part.label()
                : part.label() + ":" + part.size();
    }

    /** So many of it, such as "three coins". */
    String name(int times) {
        String noun = UserText.name(kind);
        if (times == 1) {
            return "a " + noun;
        }
        return Words.NUMBERS.get(times) + " " + (kind == Kind.DIE ? "dice" : Words.plural(noun));
    }

    /** What follows its name, such as " of 9 green and 3 white". */
    String contents() {
        return switch (kind) {
            case COIN -> "";
            case DIE -> " with " + Words.count(parts.size(), "side");
            case SPINNER ->
                " with "
                        + Words.and(
                                isEven()
                                        ? labels()
                                        : parts.stream()
                                                .map(part -> Words.count(part.size(), "part") + " " + part.label())
                                                .toList());
            case BAG ->
                " of "
                        + Words.and(
                                isEven()
                                        ? labels()
                                        : parts.stream()
                                                .map(part -> part.size() + " " + part.label())
                                                .toList());
        };
    }
}
