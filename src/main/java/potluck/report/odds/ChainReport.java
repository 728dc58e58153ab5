package potluck.report.odds;

import static potluck.text.Sentence.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import potluck.data.Csv;
import potluck.data.Fields;
import potluck.odds.Chain;
import potluck.odds.Unit;
import potluck.report.Report;
import potluck.report.Rows;
import potluck.text.BadInputException;
import potluck.text.Sentence;
import potluck.text.Words;

/** Odds with one player's Markov chain added. As a table, it is the chain alone. */
public record ChainReport(OddsReport odds, Chain chain) implements Report {
    public static final Sentence CAPTION =
            say("One player's chain: from each row's score, the chance of each score next");

    public static ChainReport of(OddsReport odds) {
        String refusal = odds.setup().type().title() + " has no chain to show. That is for a race, such as cherry-o.";
        Chain chain = Chain.of(odds.odds().rules()).orElseThrow(() -> new BadInputException(refusal).about("chain"));
        return new ChainReport(odds, chain);
    }

    @Override
    public Fields json() {
        Fields json = new Fields()
                .put("transitions", chain.transitions(), ChainReport::decimals)
                .put(meanKey(), means(BigFraction::doubleValue))
                .put("meanFractions", means(Words::fraction));
        return odds.json().put("chain", json);
    }

    private static List<Double> decimals(List<BigFraction> chances) {
        return chances.stream().map(BigFraction::doubleValue).toList();
    }

    private List<@Nullable Object> means(Function<BigFraction, Object> form) {
        List<@Nullable Object> means = new ArrayList<>();
        chain.meanTurns().forEach(mean -> means.add(mean.map(form).orElse(null)));
        return means;
    }

    @Override
    public Csv csv() {
        List<Fields> rows = new ArrayList<>();
        List<@Nullable Object> means = means(BigFraction::doubleValue);
        for (List<BigFraction> chances : chain.transitions()) {
            Fields row = new Fields().put("from", rows.size()).putEach(to -> "to" + to, decimals(chances));
            rows.add(row.put(meanKey(), means.get(rows.size())));
        }
        return Csv.of(rows);
    }

    /** The transitions as rows under a heading. */
    public List<List<Object>> matrix() {
        return Rows.under(
                Rows.row(say("From"), scores(), String::valueOf),
                scores(),
                score -> Rows.row(score.toString(), chain.transitions().get(score), Words::shortFraction));
    }

    /** The means likewise. */
    public List<List<Object>> meanRows() {
        return Rows.under(
                List.of(say("From"), say("Mean {unit}", turns().plural()), say("Exactly")), scores(), score -> {
                    Optional<BigFraction> mean = chain.meanTurns().get(score);
                    Optional<Sentence> decimal = mean.map(each -> Sentence.decimal(each.doubleValue(), 2));
                    return List.of(
                            score.toString(),
                            decimal.orElse(say("may never end")),
                            mean.map(Words::shortFraction).orElse(""));
                });
    }

    private List<Integer> scores() {
        return IntStream.range(0, chain.transitions().size()).boxed().toList();
    }

    private String meanKey() {
        return "mean" + Words.capitalised(turns().key());
    }

    private Unit turns() {
        return Unit.ofTurns(odds.odds().rules());
    }
}
