package dev.lightloom.search.anneal;

import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.RewiringTimes;
import dev.lightloom.routing.Cost;
import dev.lightloom.routing.Wiring;
import dev.lightloom.search.Problem;
import dev.lightloom.search.Start;
import dev.lightloom.search.load.Recabling;

/** What a problem minimises, and how far it lets a design move from its start. Immutable. */
public final class Objective {
    private final Wiring start;
    private final boolean hasStart;
    private final int maxAdded;
    private final int startLinks;
    private final double perRun;
    private final RewiringTimes times;

    public Objective(Problem problem) {
        Start given = problem.start();
        start = new Wiring(problem.cluster());
        hasStart = given != null;
        maxAdded = given == null || given.maxLinkChanges() == null ? Integer.MAX_VALUE : given.maxLinkChanges();
        perRun = given == null || given.expectedRuns() == null ? 0 : 1 / given.expectedRuns();
        times = given == null ? RewiringTimes.PAPER : given.times();
        if (given != null) {
            Recabling rules = new Recabling(start);
            for (Link link : given.links()) {
                int a = start.channelOf(link.a());
                int b = start.channelOf(link.b());
                if (a >= 0 && b >= 0 && rules.canJoin(a, b)) {
                    start.connect(a, b);
                }
            }
        }
        startLinks = hasStart ? new Recabling(start).links() : 0;
    }

    /** The start's cables that the cluster can still hold; only the fixed ones if there is no start. */
    public Wiring start() {
        return start.copy();
    }

    public boolean hasStart() {
        return hasStart;
    }

    /** Whether leaving the start is capped or costs time, as opposed to only breaking ties. */
    public boolean holdsToStart() {
        return maxAdded < start.channels() / 2 || countsRewiring();
    }

    public boolean countsRewiring() {
        return perRun > 0;
    }

    public int maxAdded() {
        return maxAdded;
    }

    /**
     * Whether a move may leave so many cables. Cutting one can shave a little off one job's time, but a running fabric
     * must not lose cables that nothing replaces.
     */
    boolean allowsLinks(int before, int after) {
        return after >= Math.min(before, startLinks) && after <= start.cluster().linkBudget();
    }

    /** Counts changes from the start on this wiring. */
    public Recabling recabling(Wiring wiring) {
        return new Recabling(wiring, start);
    }

    /** Each run's share of the rewiring time, in seconds; 0 if it does not count. */
    public double rewiringShare(int added, int removed) {
        return perRun * times.seconds(added, removed);
    }

    int changes(Recabling recabling) {
        return hasStart ? recabling.added() + recabling.removed() : 0;
    }

    public Score score(Cost cost, Wiring wiring) {
        return score(cost, recabling(wiring));
    }

    Score score(Cost cost, Recabling recabling) {
        return new Score(
                cost.seconds() + rewiringShare(recabling.added(), recabling.removed()),
                cost.seconds(),
                cost.fabricSeconds(),
                changes(recabling));
    }
}
