package potluck.odds;

import static potluck.text.Sentence.say;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import potluck.engine.Position;
import potluck.engine.Rules;
import potluck.engine.TeamRace;
import potluck.text.Decimals;
import potluck.text.Sentence;

/** Who wins. All that differs between players who race each other and a team is here. */
public sealed interface WinChances {
    /** One way in which a game can end, such as "Seat 1". The index is its place in {@link #winner}. */
    record Ending(int index, Sentence name, Sentence result) {
        public double chance(Odds odds) {
            return odds.chances().winner().probability(index);
        }
    }

    /** By seat, and then a tie. Or the team, and then its rival. */
    Distribution winner();

    /** The chance of winning alone, for each seat or for the one team. */
    List<Double> wins();

    /** Empty where there is only one. */
    List<Ending> endings();

    /** A figure for each ending, under names such as "winCounts" and "tieCount" for the suffix "Count". */
    Map<String, Object> fields(String suffix, IntFunction<Object> figure);

    default Map<String, Object> json() {
        return fields("", winner()::probability);
    }

    /** The chances as lines of the odds' CSV. */
    Map<Odds.Line, Double> lines();

    /** The chances as columns of a scoresheet. */
    Map<String, Object> columns();

    /** Such as "Ann 51.87%", given each seat's name. */
    List<String> phrases(IntFunction<String> names);

    /** A sentence on who is favoured, or nothing for somebody who plays alone. */
    Optional<Sentence> favourite();

    /** How far the chances are from what a family would call fair. Up to 1 is near enough. */
    double unfairness();

    /** What is wrong when that is over 1. */
    Sentence unfairnessInWords();

    /** Players who each play for themselves. */
    record Seats(Rules rules, Distribution winner) implements WinChances {
        private static final double SLACK = 0.02;

        /** The chances once the game is over. */
        static Seats settled(Rules rules, Position end) {
            double[] winner = new double[rules.players() + 1];
            winner[end.leaders().size() == 1 ? end.leaders().get(0) : rules.players()] = 1;
            return new Seats(rules, new Distribution(winner));
        }

        public double tie() {
            return winner.probability(rules.players());
        }

        @Override
        public List<Double> wins() {
            return eachSeat(winner::probability);
        }

        private <T> List<T> eachSeat(IntFunction<T> figure) {
            return IntStream.range(0, rules.players()).mapToObj(figure).toList();
        }

        private <T> List<T> andAnyTie(List<T> seats, T tie) {
            return rules.canTie()
                    ? Stream.concat(seats.stream(), Stream.of(tie)).toList()
                    : seats;
        }

        @Override
        public List<Ending> endings() {
            List<Ending> seats =
                    eachSeat(seat -> new Ending(seat, say("Seat {seat}", seat + 1), say("Seat {seat} wins", seat + 1)));
            return seats.size() == 1 ? List.of() : andAnyTie(seats, new Ending(seats.size(), say("Tie"), say("Tie")));
        }

        @Override
        public Map<String, Object> fields(String suffix, IntFunction<Object> figure) {
            Map<String, Object> fields = new LinkedHashMap<>(Map.of("win" + suffix + "s", eachSeat(figure)));
            fields.put("tie" + suffix, figure.apply(rules.players()));
            return fields;
        }

        @Override
        public Map<Odds.Line, Double> lines() {
            Map<Odds.Line, Double> lines = new LinkedHashMap<>();
            wins().forEach(win -> lines.put(new Odds.Line("win", lines.size() + 1), win));
            lines.put(new Odds.Line("tie", null), tie());
            return lines;
        }

        @Override
        public Map<String, Object> columns() {
            Map<String, Object> columns = new LinkedHashMap<>();
            lines().forEach((line, chance) -> columns.put(line.measure() + Objects.toString(line.value(), ""), chance));
            return columns;
        }

        @Override
        public List<String> phrases(IntFunction<String> names) {
            List<String> seats = eachSeat(seat -> names.apply(seat) + " " + Decimals.percent(winner.probability(seat)));
            return andAnyTie(seats, "tie " + Decimals.percent(tie()));
        }

        @Override
        public Optional<Sentence> favourite() {
            List<Double> wins = wins();
            double best = Collections.max(wins);
            double worst = Collections.min(wins);
            if (rules.canTie()) {
                return Optional.of(say(
                        "No seat is favoured: each wins alone in {win:2%} of games, and {tie:2%} are ties.",
                        best, tie()));
            }
            Sentence favoured = say(
                    "Seat {first} is favoured: it wins {best:2%} of games, against {worst:2%} for seat {last}.",
                    wins.indexOf(best) + 1, best, worst, wins.lastIndexOf(worst) + 1);
            return wins.size() == 1 ? Optional.empty() : Optional.of(favoured);
        }

        /** By the seat that is furthest from an even share. Seats that can tie have equal chances already. */
        @Override
        public double unfairness() {
            double even = 1.0 / rules.players();
            double furthest = Math.max(Collections.max(wins()) - even, even - Collections.min(wins()));
            return rules.canTie() ? 0 : furthest / SLACK;
        }

        @Override
        public Sentence unfairnessInWords() {
            return say("Not every seat is within 2 percentage points of an even share.");
        }
    }

    /** Players who win or lose together. */
    record Team(TeamRace rules, Distribution winner) implements WinChances {
        private static final double AIM = 0.8;
        private static final double SLACK = 0.05;

        private double chance() {
            return winner.probability(TeamMoves.WON);
        }

        @Override
        public List<Double> wins() {
            return List.of(chance());
        }

        @Override
        public List<Ending> endings() {
            return List.of(
                    new Ending(TeamMoves.WON, say("Team"), say("Team wins")),
                    new Ending(TeamMoves.LOST, rules.rivalName(), say("{rival} wins", rules.rivalName())));
        }

        @Override
        public Map<String, Object> fields(String suffix, IntFunction<Object> figure) {
            return Map.of(suffix.isEmpty() ? "teamWins" : "teamWin" + suffix, figure.apply(TeamMoves.WON));
        }

        @Override
        public Map<Odds.Line, Double> lines() {
            return Map.of(new Odds.Line("team", null), chance());
        }

        @Override
        public Map<String, Object> columns() {
            return json();
        }

        @Override
        public List<String> phrases(IntFunction<String> names) {
            return List.of("the team " + Decimals.percent(chance()));
        }

        @Override
        public Optional<Sentence> favourite() {
            return Optional.of(say("The team wins {chance:2%} of games.", chance()));
        }

        @Override
        public double unfairness() {
            return Math.abs(chance() - AIM) / SLACK;
        }

        @Override
        public Sentence unfairnessInWords() {
            return say("The team's chance is not from 75% to 85%.");
        }
    }
}
