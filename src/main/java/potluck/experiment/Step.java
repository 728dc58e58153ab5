package potluck.experiment;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One toss, roll, spin or draw in an experiment.
 *
 * @param parts all of them, also where some counters are out
 * @param staysOut whether this is one of several draws from a bag, which are not put back
 * @param out how many of those draws came just before this one
 */
public record Step(Kind kind, List<Part> parts, boolean staysOut, int out) {
    static final int USUAL_SIDES = 6;

    private static final List<String> SIDES_OF_A_COIN = List.of("heads", "tails");

    /** What is tried. */
    public enum Kind {
        COIN,
        DIE,
        SPINNER,
        BAG
    }

    /** A side, a section or some like counters. */
    public record Part(String label, int size) {
        /** A record's own takes longer to set up than a whole tally takes. */
        @Override
        public boolean equals(Object other) {
            return other instanceof Part part && part.size == size && part.label.equals(label);
        }

        @Override
        public int hashCode() {
            return label.hashCode() + size;
        }
    }

    Step(Kind kind, List<Part> parts) {
        this(kind, parts, false, 0);
    }

    static Step coin() {
        return even(Kind.COIN, SIDES_OF_A_COIN);
    }

    static Step die(int sides) {
        return even(
                Kind.DIE,
                IntStream.rangeClosed(1, sides).mapToObj(String::valueOf).toList());
    }

    static Step even(Kind kind, List<String> labels) {
        return new Step(kind, labels.stream().map(label -> new Part(label, 1)).toList());
    }

    /** A spinner that is half heads and half tails is a coin. */
    Step orCoin() {
        return parts.equals(coin().parts) ? coin() : this;
    }

    /** This draw, when so many counters have been kept out. */
    Step after(int draws) {
        return new Step(kind, parts, true, draws);
    }

    public List<String> labels() {
        return parts.stream().map(Part::label).toList();
    }

    boolean isEven() {
        return parts.stream().allMatch(part -> part.size() == 1);
    }

    /** How many equally likely ways it has. */
    public int ways() {
        return IntStream.of(waysOfParts()).sum() - out;
    }

    /** Before any counter is out. A bag has a way for each counter, and a spinner has its sizes in lowest terms. */
    int[] waysOfParts() {
        int unit = kind == Kind.BAG || isEven() ? 1 : commonSize();
        return parts.stream().mapToInt(part -> part.size() / unit).toArray();
    }

    private int commonSize() {
        return parts.stream()
                .map(part -> BigInteger.valueOf(part.size()))
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .intValue();
    }

    /** How many ways give each label, before any counter is out. */
    public Map<String, Integer> branches() {
        int[] ways = waysOfParts();
        Map<String, Integer> branches = new LinkedHashMap<>();
        for (int part = 0; part < ways.length; part++) {
            branches.merge(parts.get(part).label(), ways[part], Integer::sum);
        }
        return branches;
    }

    /** The same for the labels that can still come up, once the earlier steps have shown these. */
    Map<String, Integer> branchesAfter(List<String> shown) {
        List<String> taken = shown.subList(shown.size() - out, shown.size());
        Map<String, Integer> branches = branches();
        branches.replaceAll((label, ways) -> ways - Collections.frequency(taken, label));
        branches.values().removeIf(ways -> ways == 0);
        return branches;
    }
}
