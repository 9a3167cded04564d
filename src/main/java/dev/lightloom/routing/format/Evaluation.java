package dev.lightloom.routing.format;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.lightloom.fabric.RoutingEngine;
import org.jspecify.annotations.Nullable;

/**
 * The modelled time of a matrix on a topology.
 *
 * @param routing the engine that it was routed with
 * @param fitsLanes false if OpenSM would run out of lanes and route otherwise, as it can for a baseline or an import; absent if counting them is past a limit on time or memory
 * @param explanation present if it was asked for
 */
public record Evaluation(
        @JsonUnwrapped CostView cost,
        RoutingEngine routing,
        @Nullable Boolean fitsLanes,
        @Nullable ExplanationView explanation) {}
