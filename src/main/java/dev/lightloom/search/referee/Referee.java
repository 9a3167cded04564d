package dev.lightloom.search.referee;

import dev.lightloom.fabric.RoutingEngine;
import dev.lightloom.routing.Design;
import dev.lightloom.search.LowerBound;
import dev.lightloom.search.Problem;
import dev.lightloom.search.anneal.Candidate;
import dev.lightloom.search.anneal.Objective;
import dev.lightloom.search.anneal.Score;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds the best design that meets the request, and knows when none can be better. */
public final class Referee {
    private static final double AT_BOUND = 1 + 1e-9;

    private final Problem problem;
    private final Objective objective;
    private final LowerBound bound;
    private final Chronicle chronicle;

    private @Nullable Verdict best;
    private @Nullable Verdict bestUnchanged;

    public Referee(Problem problem, Objective objective, LowerBound bound, Chronicle chronicle) {
        this.problem = problem;
        this.objective = objective;
        this.bound = bound;
        this.chronicle = chronicle;
    }

    /** Only the search's own thread enters designs, in a fixed order, so that ties fall the same way in every run. */
    public void enter(Verdict verdict) {
        if (beats(verdict, best)) {
            replace(verdict);
        }
        if (objective.hasStart() && verdict.score().changes() == 0 && beats(verdict, bestUnchanged)) {
            bestUnchanged = verdict;
        }
    }

    private static boolean beats(Verdict verdict, @Nullable Verdict holder) {
        return verdict.unmet() == null && (holder == null || verdict.score().beats(holder.score()));
    }

    /** For an algorithm that has its own idea of which design is best. */
    public void replace(Verdict verdict) {
        best = verdict;
        chronicle.note(verdict.score(), verdict::design);
    }

    /** Shows the monitor a design from a run that is still under way. Its score must be exact. Any thread may call. */
    public void preview(Candidate candidate) {
        chronicle.note(
                candidate.score(),
                () -> new Design(candidate.wiring().toTopology(), problem.routing(), candidate.placement(), null));
    }

    public Optional<Verdict> best() {
        return Optional.ofNullable(best);
    }

    /** The best design on the start's own cables, against which a rewiring must pay. */
    public Optional<Verdict> bestUnchanged() {
        return Optional.ofNullable(bestUnchanged);
    }

    /** Whether no design at all is faster than the best one. */
    public boolean isAtBound() {
        return best != null && best.score().seconds() <= bound.seconds() * AT_BOUND;
    }

    public boolean isSettled() {
        return best != null && isUnbeatable(best.score());
    }

    /** Whether the bound proves that no design has a lower objective or a quicker fabric. Any thread may call. */
    public boolean isUnbeatable(Score score) {
        if (!objective.countsRewiring()) {
            return score.seconds() <= bound.seconds() * AT_BOUND
                    && score.fabricSeconds() <= bound.fabricSeconds() * AT_BOUND;
        }
        boolean noRewiringPays = score.seconds()
                <= bound.seconds() + Math.min(objective.rewiringShare(1, 0), objective.rewiringShare(0, 1));
        boolean onlyCablesMove = problem.movableTo() == null && problem.routing() != RoutingEngine.TUNED;
        return score.changes() == 0
                && (onlyCablesMove ? noRewiringPays : score.seconds() <= bound.seconds() * AT_BOUND);
    }
}
