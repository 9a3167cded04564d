package dev.lightloom.rewiring.format;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.rewiring.Strategy;
import dev.lightloom.rewiring.Traffic;
import dev.lightloom.rewiring.plan.PlanOptions;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What to plan for.
 *
 * @param topologyId the topology to cable; an earlier one to go back
 * @param name a label of your choice
 * @param traffic what the stages are sized for; by default live, or drained if no live plan is found
 * @param maxSlowdown the most that live all-to-all traffic may slow, as a factor; by default the first of 2, 4 and 8 that can be met
 * @param strategy by default staged
 * @param allowDisconnect separate switches for a moment if there is no other way
 * @param adopt take over the connections on the cluster's ports that Lightloom did not make
 * @param remakeDark also remove the dark links that the topology keeps, and make them anew
 * @param fromTopologyId how the cables that are moved by hand lie now; by default the cluster's current topology
 */
public record PlanRequest(
        UUID topologyId,
        @Nullable String name,
        @Nullable Traffic traffic,
        @Nullable Double maxSlowdown,
        @Nullable Strategy strategy,
        @Nullable Boolean allowDisconnect,
        @Nullable Boolean adopt,
        @Nullable Boolean remakeDark,
        @Nullable UUID fromTopologyId) {

    public PlanOptions options() {
        return new PlanOptions(
                requireNonNullElse(strategy, Strategy.STAGED),
                traffic,
                maxSlowdown,
                Boolean.TRUE.equals(allowDisconnect));
    }
}
