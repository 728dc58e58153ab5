package potluck.experiment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Some like steps in a row, such as three coins, or the draws that stay out of one bag. */
record Run(Step step, int times) {
    static List<Run> in(List<Step> steps) {
        return in(steps, Step::parts);
    }

    /** Here steps of one kind are alike if these details are. */
    static List<Run> in(List<Step> steps, Function<Step, Object> details) {
        List<Run> runs = new ArrayList<>();
        for (Step step : steps) {
            Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            if (last != null && last.goesOnWith(step, details)) {
                runs.set(runs.size() - 1, new Run(last.step, last.times + 1));
            } else {
                runs.add(new Run(step, 1));
            }
        }
        return runs;
    }

    private boolean goesOnWith(Step next, Function<Step, Object> details) {
        if (step.staysOut() || next.staysOut()) {
            return next.out() > 0;
        }
        return step.kind() == next.kind() && details.apply(step).equals(details.apply(next));
    }
}
