package dev.lightloom.search.anneal;

import dev.lightloom.routing.Cost;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Wiring;
import dev.lightloom.search.Problem;
import dev.lightloom.search.load.Loads;
import dev.lightloom.search.load.Recabling;
import dev.lightloom.search.load.Seating;

/** One design under change, with everything that follows from it. It belongs to one thread at a time. */
final class Workbench {
    final Landscape landscape;
    final Wiring wiring;
    final Recabling recabling;
    final Seating seating;
    final Loads loads;
    final Energy energy;

    private int keptLinks;

    Workbench(Landscape landscape, Guide guide) {
        this.landscape = landscape;
        Problem problem = landscape.problem();
        wiring = landscape.objective().start();
        recabling = landscape.objective().recabling(wiring);
        seating = new Seating(problem.cluster(), problem.workload(), problem.placement(), landscape.flows());
        loads = guide.loads(landscape, wiring, seating);
        energy = new Energy(landscape, recabling, seating);
    }

    void load(Wiring cables, Placement placement) {
        recabling.reset(cables);
        keptLinks = recabling.links();
        seating.reset(placement);
        loads.reset();
        energy.followAllCables();
    }

    /** The energy with the proposed move made; infinite if that breaks a rule. It must then be kept or undone. */
    double tryMove() {
        if (seating.hasTrial()) {
            loads.trySeating(seating);
            return energy.of(loads.trial());
        }
        return tryCabling() ? energy.of(loads.trial()) : Double.POSITIVE_INFINITY;
    }

    /** Routes the changed cabling, unless it breaks a rule. */
    boolean tryCabling() {
        energy.followTouchedCables();
        return recabling.added() <= landscape.objective().maxAdded()
                && landscape.objective().allowsLinks(keptLinks, recabling.links())
                && loads.tryCabling(recabling);
    }

    /** Whether the design as it stands, with these loads, beats the score. */
    boolean beats(double[][] channelBytes, Score rival) {
        Objective objective = landscape.objective();
        double fabric = energy.fabricSeconds(channelBytes);
        double seconds = Math.max(fabric, energy.serverSeconds());
        double total = seconds + objective.rewiringShare(recabling.added(), recabling.removed());
        return rival.losesTo(total, fabric, objective.changes(recabling));
    }

    /** The kept design. */
    Candidate snapshot() {
        Cost cost = new Cost(energy.fabricSeconds(loads.kept()), energy.serverSeconds(), 0);
        Score score = landscape.objective().score(cost, recabling);
        return new Candidate(wiring.copy(), seating.placement(), score, energy.smoothSeconds(loads.kept()));
    }

    void keep() {
        loads.keep();
        energy.keep();
        if (seating.hasTrial()) {
            seating.keep();
        }
        keptLinks = recabling.links();
        recabling.forget();
    }

    void undo() {
        if (seating.hasTrial()) {
            seating.undo();
        }
        recabling.undo();
        loads.drop(recabling);
        energy.followTouchedCables();
        recabling.forget();
    }
}
