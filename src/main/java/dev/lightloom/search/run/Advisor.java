package dev.lightloom.search.run;

import dev.lightloom.fabric.LinkChanges;
import dev.lightloom.routing.Cost;
import dev.lightloom.routing.Design;
import dev.lightloom.search.Baseline;
import dev.lightloom.search.RewiringAdvice;
import dev.lightloom.search.Start;
import dev.lightloom.search.anneal.Score;
import java.util.List;

/** Weighs what a design saves against the time that it takes to rewire to it. */
final class Advisor {
    private Advisor() {}

    static RewiringAdvice advise(Start start, List<Baseline> baselines, Design design, Cost cost) {
        LinkChanges changes =
                LinkChanges.between(start.links(), design.topology().links());
        double rewiringSeconds = start.times().seconds(changes);
        // A start that had to be mended cannot be kept, so there is nothing to save against.
        Double saved = baselines.stream()
                .filter(baseline -> baseline.shape().isStart() && baseline.unmet() == null)
                .filter(baseline -> LinkChanges.between(
                                start.links(), baseline.design().topology().links())
                        .added()
                        .isEmpty())
                .map(baseline -> baseline.cost().seconds() - cost.seconds())
                .min(Double::compare)
                .orElse(null);
        Long breakEven = null;
        if (rewiringSeconds == 0) {
            breakEven = 0L;
        } else if (saved != null && saved > cost.seconds() * Score.TOLERANCE) {
            breakEven = (long) Math.ceil(rewiringSeconds / saved);
        }
        Double runs = start.expectedRuns();
        return new RewiringAdvice(
                changes.added().size(),
                changes.removed().size(),
                rewiringSeconds,
                saved,
                breakEven,
                runs == null ? null : runs * cost.seconds() + rewiringSeconds,
                (changes.added().isEmpty() && changes.removed().isEmpty()) || (saved != null && breakEven == null));
    }
}
