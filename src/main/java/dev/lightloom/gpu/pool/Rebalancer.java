package dev.lightloom.gpu.pool;

import static java.util.Objects.requireNonNull;

import dev.lightloom.gpu.AttachStep;
import dev.lightloom.gpu.Checks;
import dev.lightloom.gpu.GpuFigures;
import dev.lightloom.gpu.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Finds the few moves that help a pool most: first those that leave draining and failed GPUs, then those that raise the
 * total. Each step takes one or two allocations out and places them again, under the rules that hold for newcomers.
 */
public final class Rebalancer {
    public static final int MOST_MOVES = 500;

    /** GPUs looked at in a whole plan: about a second. */
    private static final long MOST_WORK = 6_000_000;

    /** A restart must win at least this share of the moved machine's demand. */
    private static final double LEAST_GAIN = 0.01;

    private final Occupancy occupancy;
    private final HeldBack heldBack;
    private final Map<UUID, Tenant> origins = new LinkedHashMap<>();
    private final Map<UUID, Double> fractionsBefore = new HashMap<>();

    /** New places for some allocations, and what they win for each that moves. */
    private record Step(List<Tenant> placed, double rescued, double gain) {}

    private static final Comparator<Step> WORTH =
            Comparator.comparingDouble(Step::rescued).thenComparingDouble(Step::gain);

    Rebalancer(Occupancy occupancy, HeldBack heldBack) {
        this.heldBack = heldBack;
        this.occupancy = occupancy;
        occupancy
                .holders()
                .forEach(holder -> fractionsBefore.put(holder.id(), occupancy.servedFraction(holder.allocation())));
    }

    /** Call it once. */
    public RebalancePlan plan(int maxMoves) {
        Checks.range("maxMoves", maxMoves, 1, MOST_MOVES);
        GpuFigures before = occupancy.figures();
        long tries = Math.max(4, MOST_WORK / occupancy.slots().size() / maxMoves);
        // An allocation may move again at no further cost, so the steps need a limit of their own.
        for (int step = 0; step < 2 * maxMoves; step++) {
            int left = maxMoves - origins.size();
            Optional<Step> best = candidates(tries).stream()
                    .flatMap(tenants -> attempt(tenants).stream())
                    .filter(found -> found.placed().stream()
                                    .filter(tenant -> !origins.containsKey(tenant.id()))
                                    .count()
                            <= left)
                    .max(WORTH);
            if (best.isEmpty()) {
                break;
            }
            best.get().placed().forEach(this::take);
        }
        return describe(before);
    }

    private void take(Tenant moved) {
        Tenant origin = origins.computeIfAbsent(moved.id(), id -> requireNonNull(occupancy.holder(id)));
        if (samePlace(origin, moved)) {
            origins.remove(moved.id());
        }
        occupancy.remove(moved.id());
        occupancy.add(moved);
    }

    /** Single allocations, neediest first, then a needy one with each that might make way. An expired one cannot be asked to move. */
    private List<List<Tenant>> candidates(long most) {
        Map<UUID, Double> need = new HashMap<>();
        occupancy.holders().forEach(holder -> need.put(holder.id(), need(holder)));
        List<Tenant> movable = occupancy.holders().stream()
                .filter(holder -> holder.allocation().status() == AllocationStatus.ACTIVE)
                .sorted(Comparator.<Tenant>comparingDouble(holder -> -requireNonNull(need.get(holder.id())))
                        .thenComparing(Tenant::id))
                .toList();
        List<Tenant> needy = movable.stream()
                .filter(holder -> requireNonNull(need.get(holder.id())) > 0)
                .toList();
        List<Tenant> yielding = movable.stream()
                .sorted(Comparator.comparingDouble(this::costOfYielding))
                .toList();
        List<List<Tenant>> candidates = new ArrayList<>();
        needy.stream().limit(most / 2).forEach(tenant -> candidates.add(List.of(tenant)));
        // Along the diagonals, so that a short list still pairs several of each.
        for (int sum = 0; sum < needy.size() + yielding.size() && candidates.size() < most; sum++) {
            for (int first = Math.max(0, sum - yielding.size() + 1); first <= sum && first < needy.size(); first++) {
                if (!needy.get(first).equals(yielding.get(sum - first))) {
                    candidates.add(List.of(needy.get(first), yielding.get(sum - first)));
                }
            }
        }
        return candidates;
    }

    private double need(Tenant tenant) {
        return stranded(tenant)
                ? Double.MAX_VALUE
                : tenant.client().bytesPerSecond() * (1 - occupancy.servedFraction(tenant.allocation()));
    }

    /** Lowest for one that keeps a whole GPU and would be little load on a shared one. */
    private double costOfYielding(Tenant tenant) {
        return tenant.client().load(Method.RCUDA)
                + occupancy.slotsOf(tenant.allocation()).get(0).holders().size();
    }

    private boolean stranded(Tenant tenant) {
        return occupancy.slotsOf(tenant.allocation()).stream()
                .anyMatch(slot -> slot.state().mustBeLeft());
    }

    /** Leaves the occupancy as it was. */
    private Optional<Step> attempt(List<Tenant> tenants) {
        double before = occupancy.figures().totalBytesPerSecond();
        tenants.forEach(tenant -> occupancy.remove(tenant.id()));
        List<Tenant> placed = new ArrayList<>();
        for (Tenant tenant : tenants) {
            place(tenant).filter(moved -> !samePlace(tenant, moved)).ifPresent(moved -> {
                occupancy.add(moved);
                placed.add(moved);
            });
        }
        double gain = occupancy.figures().totalBytesPerSecond() - before;
        placed.forEach(tenant -> occupancy.remove(tenant.id()));
        tenants.forEach(occupancy::add);

        long rescued = tenants.stream().filter(this::stranded).count();
        double worthwhile = LEAST_GAIN
                * tenants.stream()
                        .mapToDouble(tenant -> tenant.client().bytesPerSecond())
                        .sum();
        return placed.size() == tenants.size() && (rescued > 0 || gain > worthwhile)
                ? Optional.of(new Step(placed, (double) rescued / placed.size(), gain / placed.size()))
                : Optional.empty();
    }

    private Optional<Tenant> place(Tenant tenant) {
        Placer placer = new Placer(occupancy, tenant, stranded(tenant) ? HeldBack.NOTHING : heldBack);
        // Among equals it shares, which leaves more for others.
        return Stream.of(Method.RCUDA, Method.PCIE_OVER_ETHERNET)
                .flatMap(method -> placer.offer(method, tenant.gpuCount()).stream())
                .min(Comparator.comparingDouble(Offer::loss))
                .map(offer -> tenant.as(tenant.allocation().placed(offer.method(), offer.gpus())));
    }

    private static boolean samePlace(Tenant one, Tenant other) {
        return one.method() == other.method()
                && one.allocation().gpus().containsAll(other.allocation().gpus());
    }

    private RebalancePlan describe(GpuFigures before) {
        List<RebalancePlan.GpuMove> moves = new ArrayList<>();
        List<AttachStep> steps = new ArrayList<>();
        for (Tenant origin : origins.values()) {
            Tenant moved = requireNonNull(occupancy.holder(origin.id()));
            RebalancePlan.GpuSeat from = new RebalancePlan.GpuSeat(
                    origin.method(), origin.allocation().gpus(), requireNonNull(fractionsBefore.get(origin.id())));
            RebalancePlan.GpuSeat to = new RebalancePlan.GpuSeat(
                    moved.method(), moved.allocation().gpus(), occupancy.servedFraction(moved.allocation()));
            String cause = stranded(origin)
                    ? "It leaves a GPU that is draining or has failed."
                    : to.servedFraction() > from.servedFraction()
                            ? "It is served better there."
                            : "It makes way for others.";
            moves.add(new RebalancePlan.GpuMove(
                    origin.id(),
                    origin.client().machine().name(),
                    from,
                    to,
                    "A rebalance moves it from " + from.gpus() + ". " + cause));
            steps.addAll(occupancy
                    .connection(moved.allocation())
                    .stepsFrom(
                            occupancy.connection(origin.allocation()),
                            occupancy.settings().rcuda()));
        }
        return new RebalancePlan(
                moves,
                before,
                occupancy.figures(),
                occupancy.holders().stream()
                        .filter(this::stranded)
                        .map(Tenant::id)
                        .sorted()
                        .toList(),
                AttachStep.inOrder(steps.stream()),
                occupancy.settings().curves().assumptions());
    }
}
