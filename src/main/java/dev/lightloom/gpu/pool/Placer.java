package dev.lightloom.gpu.pool;

import dev.lightloom.gpu.Client;
import dev.lightloom.gpu.Method;
import dev.lightloom.gpu.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides where one more machine goes, without moving any other. */
final class Placer {
    private final Occupancy occupancy;
    private final PoolSettings settings;
    private final Client client;
    private final HeldBack heldBack;

    /** The GPUs that a machine that moves had before. They win ties, and it may keep them even if cordoned or held back. */
    private final Collection<String> preferred;

    /** The GPUs that a machine that grows is on. */
    private final Collection<String> held;

    /** What keeps the machine off a GPU, in the order in which it is checked. */
    private enum Obstacle {
        TAKEN,
        UNSUITED,
        OUT_OF_SERVICE,
        HELD_BACK,
        FULL,
        MEMORY,
        MINIMUM_SHARE,
        NONE
    }

    private record Candidate(Slot slot, double loss, int tieBreak) {}

    private static final Comparator<Candidate> BEST_FIRST = Comparator.comparingDouble(Candidate::loss)
            .thenComparingInt(Candidate::tieBreak)
            .thenComparingInt(candidate -> candidate.slot().holders().size())
            .thenComparingInt(candidate -> candidate.slot().gpu().method() == null ? 1 : 0)
            .thenComparingInt(candidate -> candidate.slot().gpu().capacityMib())
            .thenComparingInt(candidate -> candidate.slot().position());

    /** An allocation that has GPUs grows if it is still on them, and moves if it has been taken off. */
    Placer(Occupancy occupancy, Tenant tenant, HeldBack heldBack) {
        boolean grows = occupancy.holder(tenant.id()) != null;
        this.occupancy = occupancy;
        this.settings = occupancy.settings();
        this.client = tenant.client();
        this.heldBack = heldBack.from(tenant);
        this.preferred = grows ? List.of() : tenant.allocation().gpus();
        this.held = grows ? tenant.allocation().gpus() : List.of();
    }

    /**
     * For a newcomer. Nobody can be moved later to make room, so it gets GPUs of its own only if it cannot share, or if it
     * gains by them and is among the pool's machines that gain most.
     */
    Optional<Offer> choose(int count) {
        Optional<Offer> exclusive = offer(Method.PCIE_OVER_ETHERNET, count);
        if (exclusive.isPresent() && client.exclusiveGain() > 0 && ranksHighEnough()) {
            return exclusive;
        }
        return offer(Method.RCUDA, count).or(() -> exclusive);
    }

    /** Of the methods that could place it, the one that leaves most to others. */
    Optional<Method> leastDemanding(int count) {
        return Stream.of(Method.values())
                .sorted(Comparator.comparing(method -> !settings.leavesOpen(client, method)))
                .filter(method -> offer(method, count).isPresent())
                .findFirst();
    }

    private boolean ranksHighEnough() {
        long ahead = occupancy.holders().stream()
                .filter(holder -> holder.client().exclusiveGain() > client.exclusiveGain()
                        && holder.client().machine().takes(Method.PCIE_OVER_ETHERNET))
                .mapToLong(Tenant::gpuCount)
                .sum();
        return ahead < occupancy.unreserved();
    }

    /** The GPUs on which least is lost, or nothing unless there are enough. */
    Optional<Offer> offer(Method method, int count) {
        if (!client.machine().takes(method) || tooManyForCard(method, count)) {
            return Optional.empty();
        }
        if (method == Method.PCIE_OVER_ETHERNET && count > occupancy.ownable() + preferred.size()) {
            return Optional.empty(); // Spares a long queue a look at every GPU for each request.
        }
        List<Candidate> candidates = new ArrayList<>();
        for (Slot slot : occupancy.slots()) {
            if (obstacle(slot, method) == Obstacle.NONE) {
                candidates.add(new Candidate(slot, slot.lossWith(client, method), tieBreak(slot)));
            }
        }
        candidates.sort(BEST_FIRST);
        boolean closes = !settings.leavesOpen(client, method);
        int closable = occupancy.closable() - heldBack.closing();
        List<Slot> taken = new ArrayList<>();
        double loss = 0;
        for (Candidate candidate : candidates) {
            if (!closes || !occupancy.openToSharing(candidate.slot()) || closable-- > 0) {
                taken.add(candidate.slot());
                loss += candidate.loss();
            }
            if (taken.size() == count) {
                return Optional.of(new Offer(method, taken, loss));
            }
        }
        return Optional.empty();
    }

    /** Sharers spread over the GPUs that are kept for them anyway, and leave the others empty for as long as that is free. */
    private int tieBreak(Slot slot) {
        if (hadBefore(slot)) {
            return 0;
        }
        return slot.empty() && occupancy.reserveInUse() && slot.gpu().method() == null ? 2 : 1;
    }

    private boolean tooManyForCard(Method method, int count) {
        return method == Method.PCIE_OVER_ETHERNET && count > settings.gpusPerCard();
    }

    private Obstacle obstacle(Slot slot, Method method) {
        if (slot.exclusive()
                || (method == Method.PCIE_OVER_ETHERNET && !slot.empty())
                || held.contains(slot.gpu().id())) {
            return Obstacle.TAKEN;
        } else if (!client.canUse(slot.gpu(), method)) {
            return Obstacle.UNSUITED;
        } else if (slot.state() != GpuState.IN_SERVICE && (slot.state().mustBeLeft() || !hadBefore(slot))) {
            return Obstacle.OUT_OF_SERVICE;
        } else if (heldBack.slots().contains(slot) && !hadBefore(slot)) {
            return Obstacle.HELD_BACK;
        } else if (!slot.hasPlace()) {
            return Obstacle.FULL;
        } else if (!slot.hasMemoryFor(client)) {
            return Obstacle.MEMORY;
        }
        return slot.empty() || settings.keepsMinimum(slot.load() + client.load(method))
                ? Obstacle.NONE
                : Obstacle.MINIMUM_SHARE;
    }

    private boolean hadBefore(Slot slot) {
        return preferred.contains(slot.gpu().id());
    }

    String whyChosen(Offer offer) {
        String choice;
        if (offer.method() == Method.RCUDA) {
            choice = offer.loss() == 0
                    ? "It shares by rCUDA, at no cost to anyone."
                    : "It shares by rCUDA, where that costs least.";
        } else {
            choice = client.exclusiveGain() > 0 && ranksHighEnough()
                    ? "It is among the machines that gain most from a GPU of their own."
                    : "It has GPUs of its own, since it could not share any.";
        }
        if (client.machine().method() != null) {
            choice = "It asked for " + offer.method().label() + ".";
        }
        return client.bytesPerSecond() == 0 ? choice : choice + " " + Wording.methodsCompared(client);
    }

    /** Why there is no offer by these methods. */
    String whyNot(int count, Method... methods) {
        return Arrays.stream(methods)
                .filter(client.machine()::takes)
                .map(method -> "By " + method.label() + ": " + whyNotBy(method, count) + ".")
                .collect(Collectors.joining(" ", "It needs " + Wording.count(count, "GPU") + ". ", ""));
    }

    private String whyNotBy(Method method, int count) {
        if (tooManyForCard(method, count)) {
            return "gpusPerCard is " + settings.gpusPerCard();
        }
        Set<Obstacle> obstacles = EnumSet.noneOf(Obstacle.class);
        int free = 0;
        for (Slot slot : occupancy.slots()) {
            if (client.canUse(slot.gpu(), method)) {
                Obstacle obstacle = obstacle(slot, method);
                obstacles.add(obstacle);
                free += obstacle == Obstacle.NONE ? 1 : 0;
            }
        }
        if (free >= count) {
            return whyNotClosable(method);
        }
        obstacles.remove(Obstacle.NONE);
        return obstacles.isEmpty()
                ? "too few GPUs suit it"
                : obstacles.stream()
                        .map(Placer::describe)
                        .collect(Collectors.joining(", or ", "the GPUs that suit it ", ""));
    }

    private String whyNotClosable(Method method) {
        return "%sit would close GPUs to others, but rcudaShare keeps %d of %d open for sharing%s"
                .formatted(
                        method == Method.RCUDA ? "even alone it gets less than minimumShare, so " : "",
                        occupancy.reserved(),
                        occupancy.reserved() + occupancy.unreserved(),
                        heldBack.closing() > 0 ? ", and more are held back for an overdue request" : "");
    }

    private static String describe(Obstacle obstacle) {
        return switch (obstacle) {
            case TAKEN -> "are taken";
            case OUT_OF_SERVICE -> "are out of service";
            case HELD_BACK -> "are held back for an overdue request";
            case FULL -> "have as many machines as they may";
            case MEMORY -> "have too little memory left";
            case MINIMUM_SHARE -> "would serve their machines less than minimumShare";
            case UNSUITED, NONE -> throw new IllegalArgumentException(obstacle.name());
        };
    }
}
