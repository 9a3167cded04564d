package dev.lightloom.search.paper;

import dev.lightloom.graph.Workers;
import dev.lightloom.routing.CostModel;
import dev.lightloom.routing.Routes;
import dev.lightloom.routing.Wiring;
import dev.lightloom.search.Problem;
import dev.lightloom.search.anneal.Allowance;
import dev.lightloom.search.anneal.Landscape;
import dev.lightloom.search.anneal.LaneCheck;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The published algorithm: 40 chromosomes, one elite and roulette selection, two-point crossover, 2% mutation, and an
 * end after 100 generations without gain. Its fitness is the busiest switch-to-switch link's time alone.
 */
public final class PaperSearch {
    private static final int POPULATION = 40;
    private static final double MUTATION_RATE = 0.02;
    private static final int PATIENCE = 100;

    /** Counting lanes is no part of the algorithm and can take longer than a generation, so it is done seldom. */
    private static final int GENERATIONS_PER_REPORT = 16;

    private final Problem problem;
    private final LaneCheck laneCheck;
    private final Workers workers;
    private final Allowance allowance;
    private final Consumer<Wiring> improvements;
    private final CostModel model;

    private double bestRoutable = Double.POSITIVE_INFINITY;

    private record Individual(Chromosome chromosome, double seconds) {}

    /**
     * @param improvements receives each best design so far. The paper does not count lanes, so they play no part in
     *     selection, but a design that does not fit them is never passed on.
     */
    public PaperSearch(Landscape landscape, Workers workers, Allowance allowance, Consumer<Wiring> improvements) {
        problem = landscape.problem();
        laneCheck = landscape.laneCheck();
        this.workers = workers;
        this.allowance = allowance;
        this.improvements = improvements;
        model = new CostModel(problem.cluster(), problem.workload(), problem.placement(), problem.routing());
    }

    /** Returns whether it ended by its own rule, before the allowance did. */
    public boolean run(SplittableRandom random) {
        List<Individual> population = generation(POPULATION, random, own -> Chromosome.random(problem.cluster(), own));
        int stale = 0;
        for (int generation = 0; stale < PATIENCE && !allowance.isSpent(); generation++) {
            if (generation % GENERATIONS_PER_REPORT == 0) {
                passOnBest(generation == 0 ? population : population.subList(0, 1));
            }
            Individual elite = population.get(0);
            List<Individual> parents = population;
            population = generation(POPULATION - 1, random, own -> breed(parents, own));
            stale = population.get(0).seconds() < elite.seconds() ? 0 : stale + 1;
            population.add(stale == 0 ? 1 : 0, elite);
        }
        passOnBest(population);
        return stale == PATIENCE;
    }

    private Chromosome breed(List<Individual> parents, SplittableRandom random) {
        Chromosome mother = spin(parents, random);
        Chromosome father = spin(parents, random);
        int one = random.nextInt(mother.length() + 1);
        int other = random.nextInt(mother.length() + 1);
        return mother.cross(father, Math.min(one, other), Math.max(one, other), random)
                .mutate(MUTATION_RATE, random);
    }

    /** Roulette: each parent's chance is inversely proportional to its time. */
    private static Chromosome spin(List<Individual> parents, SplittableRandom random) {
        double left = random.nextDouble()
                * parents.stream().mapToDouble(each -> 1 / each.seconds()).sum();
        for (Individual parent : parents) {
            left -= 1 / parent.seconds();
            if (!(left > 0)) {
                return parent.chromosome();
            }
        }
        return parents.get(0).chromosome();
    }

    /** Best first. It is smaller than asked if the allowance runs out, but never empty. */
    private List<Individual> generation(
            int size, SplittableRandom random, Function<SplittableRandom, Chromosome> origin) {
        int count = (int) Math.max(1, Math.min(size, allowance.evaluationsLeft()));
        long[] seeds = random.longs(count).toArray();
        Individual[] born = new Individual[count];
        workers.forEach(count, index -> {
            if (index == 0 || !allowance.isSpent()) {
                Chromosome chromosome = origin.apply(new SplittableRandom(seeds[index]));
                Routes routes = Routes.of(chromosome.wiring(), problem.routing());
                born[index] = new Individual(chromosome, model.cost(routes).fabricSeconds());
            }
        });
        List<Individual> generation =
                new ArrayList<>(Arrays.stream(born).filter(Objects::nonNull).toList());
        generation.sort(Comparator.comparingDouble(Individual::seconds));
        allowance.spend(generation.size());
        return generation;
    }

    private void passOnBest(List<Individual> bestFirst) {
        for (Individual individual : bestFirst) {
            Wiring wiring = individual.chromosome().wiring();
            if (individual.seconds() < bestRoutable && laneCheck.fits(wiring)) {
                bestRoutable = individual.seconds();
                improvements.accept(wiring);
            }
            // Each count takes time that is no longer there.
            if (allowance.nanosOverdrawn() > 0 && bestRoutable < Double.POSITIVE_INFINITY) {
                return;
            }
        }
    }
}
