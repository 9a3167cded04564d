package dev.lightloom.gpu.plan;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.function.LongToDoubleFunction;

/** Simulated annealing that moves one machine or swaps two, and never breaks a constraint or the ceiling on loads. */
final class Annealer {
    private static final int NONE = Groups.NONE;

    /** The last temperature, as a share of the first. */
    private static final double COOLING = 0.005;

    /** A change that loses more temperatures than this is turned down without a draw. */
    private static final double HOPELESS = 12;

    private final Instance instance;
    private final SplittableRandom random;
    private final int[] byLoad;
    private final double[] scores;

    /** What one GPU adds to the sum that is maximised. */
    interface GpuScore {
        double of(double demand, double load);
    }

    /**
     * What to anneal for.
     *
     * @param ceiling on every GPU's load
     * @param enough a sum of scores at which to stop
     */
    record Goal(GpuScore score, double ceiling, double firstTemperature, double enough) {}

    Annealer(Instance instance, SplittableRandom random) {
        this.instance = instance;
        this.random = random;
        byLoad =
                Instance.sorted(instance.machines, Comparator.comparingDouble(machine -> instance.sharedLoad[machine]));
        scores = new double[instance.gpus];
    }

    /**
     * The best arrangement seen, which may be the start.
     *
     * @param progress from the changes tried so far to the share of the budget that is spent
     */
    Arrangement run(Arrangement start, Goal goal, LongToDoubleFunction progress) {
        int round = 32 * (instance.machines + instance.gpus);
        int[] current = start.grouping();
        int[] best = current;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (long tried = 0; ; tried += round) {
            // Each round sums afresh, so that rounding errors cannot build up.
            Groups groups = new Groups(instance, current);
            double score = rescore(groups, goal);
            if (score > bestScore) {
                best = current;
                bestScore = score;
            }
            double spent = progress.applyAsDouble(tried);
            if (spent >= 1 || bestScore >= goal.enough()) {
                return Arrangement.of(instance, best);
            }
            double temperature = goal.firstTemperature() * Math.pow(COOLING, spent);
            for (int step = 0; step < round; step++) {
                tryChange(groups, goal, temperature);
            }
            current = groups.grouping();
        }
    }

    private double rescore(Groups groups, Goal goal) {
        double sum = 0;
        for (int gpu = 0; gpu < instance.gpus; gpu++) {
            scores[gpu] = goal.score().of(groups.demandAfter(gpu, NONE, NONE), groups.loadAfter(gpu, NONE, NONE));
            sum += scores[gpu];
        }
        return sum;
    }

    private void tryChange(Groups groups, Goal goal, double temperature) {
        // One draw supplies all the choices: 24 bits for each of two numbers, and the rest for the kind of change.
        long bits = random.nextLong();
        int rank = below(instance.machines, bits);
        int machine = byLoad[rank];
        int partner = partner(rank, bits);
        int from = groups.gpuOf(machine);
        int to = partner == NONE ? below(instance.gpus, bits >>> 24) : groups.gpuOf(partner);
        if (from == to) {
            return;
        }
        double toLoad = groups.loadAfter(to, partner, machine);
        if (toLoad > goal.ceiling()) {
            return;
        }
        double fromLoad = groups.loadAfter(from, machine, partner);
        if (fromLoad > goal.ceiling()) {
            return;
        }
        double toScore = goal.score().of(groups.demandAfter(to, partner, machine), toLoad);
        double fromScore = goal.score().of(groups.demandAfter(from, machine, partner), fromLoad);
        double loss = scores[from] + scores[to] - fromScore - toScore;
        if (loss <= 0 || (loss < HOPELESS * temperature && loss < temperature * random.nextExponential())) {
            groups.move(machine, NONE);
            if (partner != NONE) {
                groups.move(partner, from);
            }
            groups.move(machine, to);
            scores[from] = fromScore;
            scores[to] = toScore;
        }
    }

    /** Nobody, anybody, or a machine of similar load, which is the likeliest to fit where GPUs are full. */
    private int partner(int rank, long bits) {
        return switch ((int) (bits >>> 62)) {
            case 0 -> NONE;
            case 1 -> byLoad[below(instance.machines, bits >>> 24)];
            default ->
                byLoad[Math.min(instance.machines - 1, rank + 1 + below(instance.machines / 8 + 1, bits >>> 24))];
        };
    }

    private static int below(int bound, long bits) {
        return (int) (((bits & 0xFF_FFFF) * bound) >>> 24);
    }
}
