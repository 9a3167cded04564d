package dev.lightloom.gpu.plan;

import dev.lightloom.gpu.Curve;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Improves an arrangement: to the optimum if the problem is small, and otherwise for as long as it is given. */
final class Optimiser {
    /** Before an exact solve, a short search finds a good plan to prune with. */
    private static final double WARM_UP_CHANGES = 30_000;

    /** The first temperature, as a share of what the mean machine is served. More would melt the packing. */
    private static final double HEAT = 0.012;

    /** Packing wastes room, so the best start often comes from a price somewhat off the one that clears the market. */
    private static final double[] PRICE_FACTORS = {1.001, 10, 2, 0.999, 1.2, 0.8, 1e6};

    /** So many are tried however late it is, since annealing does not make up for a poor start. */
    private static final int SURE_FACTORS = 3;

    private static final int LEVELLING_ROUNDS = 5;
    private static final double CLOSE_ENOUGH = 1 - 1e-9;

    private final Instance instance;
    private final Relaxation relaxation;
    private final Packer packer;
    private final Annealer annealer;
    private final @Nullable ExactSolver exact;
    private final long deadlineNanos;

    Optimiser(Instance instance, SplittableRandom random, long nanos) {
        this.instance = instance;
        this.relaxation = new Relaxation(instance);
        this.packer = new Packer(instance, random);
        this.annealer = new Annealer(instance, random);
        this.exact = ExactSolver.of(instance).orElse(null);
        this.deadlineNanos = System.nanoTime() + nanos;
    }

    /** Whether its answers are proofs. */
    boolean exact() {
        return exact != null;
    }

    Optional<Arrangement> any() {
        return packer.any().or(() -> exact == null ? Optional.empty() : exact.any());
    }

    /** Raises the worst machine's fraction, in about half of the time that is left. */
    Arrangement bestWorst(Arrangement start) {
        Arrangement best = start;
        double outOfReach = relaxation.highestFloor(start.worst());
        for (int round = 0; round < LEVELLING_ROUNDS && best.worst() < outOfReach * CLOSE_ENOUGH; round++) {
            double target = round == 0 ? outOfReach : (best.worst() + outOfReach) / 2;
            double[] aims = new double[instance.machines];
            Arrays.fill(aims, Instance.ceiling(target));
            Arrangement from = best;
            Arrangement levelled =
                    packer.towards(aims, Instance.ceiling(target)).orElseGet(() -> level(from, target));
            if (levelled.worst() > best.worst()) {
                best = levelled;
            }
            if (!levelled.keeps(target)) {
                outOfReach = target;
            }
        }
        return exact == null ? best : exact.bestWorst(best);
    }

    private Arrangement level(Arrangement start, double target) {
        Annealer.GpuScore excess = (demand, load) -> {
            double over = Math.max(0, load * target - 1);
            return -over * over;
        };
        double heat = -excess.of(0, 1 / start.worst()) / 100;
        return annealer.run(
                start,
                new Annealer.Goal(excess, Instance.ceiling(start.worst()), heat, 0),
                budget(0.6 / LEVELLING_ROUNDS));
    }

    /** Raises the total, and keeps every machine at the floor, as the start does. */
    Arrangement bestTotal(Arrangement start, double floor) {
        double ceiling = Instance.ceiling(floor);
        double enough = relaxation.highestTotal(ceiling) * CLOSE_ENOUGH;
        double price = relaxation.clearingPrice(ceiling);
        Arrangement best = start;
        LongToDoubleFunction packing = budget(0.3);
        for (int turn = 0; turn < PRICE_FACTORS.length && best.total() < enough; turn++) {
            if (turn < SURE_FACTORS || packing.applyAsDouble(0) < 1) {
                double offered = price * PRICE_FACTORS[turn];
                double[] aims = IntStream.range(0, instance.machines)
                        .mapToDouble(machine ->
                                relaxation.purchase(machine, offered, ceiling).aim())
                        .toArray();
                best = better(best, packer.towards(aims, ceiling).orElse(best), floor);
            }
        }
        Annealer.Goal goal = new Annealer.Goal(
                (demand, load) -> demand * Curve.servedFraction(load),
                ceiling,
                HEAT * best.total() / instance.machines,
                enough);
        best = better(best, annealer.run(best, goal, budget(1)), floor);
        return exact == null || best.total() >= enough ? best : exact.bestTotal(best, ceiling);
    }

    private static Arrangement better(Arrangement known, Arrangement found, double floor) {
        return found.total() > known.total() && found.keeps(floor) ? found : known;
    }

    /** A share of the time that is left. Before an exact solve it counts changes instead, so that the result repeats. */
    private LongToDoubleFunction budget(double share) {
        if (exact != null) {
            return changes -> changes / (share * WARM_UP_CHANGES);
        }
        long start = System.nanoTime();
        double nanos = share * (deadlineNanos - start);
        return changes -> nanos <= 0 ? 1 : (System.nanoTime() - start) / nanos;
    }

    GpuPlan.GpuBound bound(Arrangement best, double floor, boolean levelled) {
        double total =
                exact() ? best.total() : Math.max(best.total(), relaxation.highestTotal(Instance.ceiling(floor)));
        double worst = exact() && levelled ? best.worst() : relaxation.highestFloor(best.worst());
        return new GpuPlan.GpuBound(
                floor, total, best.total() >= total * CLOSE_ENOUGH ? 0 : 1 - best.total() / total, worst);
    }
}
