package dev.lightloom.graph.api;

import static java.util.Objects.requireNonNullElse;

import dev.lightloom.graph.Initiator;
import dev.lightloom.graph.Recipe;
import dev.lightloom.refusal.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to generate a graph.
 *
 * @param name a label of your choice
 * @param model `graph500`, or `kronecker` with an initiator of your own
 * @param scale the graph has 2^scale vertices
 * @param edgeFactor edges for each vertex; 16 unless `edges` is given
 * @param edges the number of edges, instead of `edgeFactor`
 * @param initiator for `kronecker`: `[[a, b], [c, d]]`, the relative weights of the adjacency matrix's quarters
 * @param directed whether an edge sends one way only; false by default
 * @param seed the same recipe and seed always give the same edges; 1 by default
 */
@Schema(example = "{\"model\": \"graph500\", \"scale\": 14, \"edgeFactor\": 16, \"seed\": 1}")
record RecipeRequest(
        @Nullable String name,
        Recipe.Model model,
        int scale,
        @Nullable Double edgeFactor,
        @Nullable Long edges,
        @Nullable List<List<Double>> initiator,
        @Nullable Boolean directed,
        @Nullable Long seed) {

    Recipe recipe() {
        return new Recipe(
                model,
                weights(),
                scale,
                edgeCount(),
                requireNonNullElse(directed, false),
                requireNonNullElse(seed, 1L));
    }

    private long edgeCount() {
        if (edges != null && edgeFactor != null) {
            throw Refusal.impossible("edges and edgeFactor both set the number of edges. Give one of them.");
        }
        if (edgeFactor != null && edgeFactor <= 0) {
            throw Refusal.impossible("edgeFactor is %s, but must be above 0. Graph500 uses 16.", edgeFactor);
        }
        if (edges != null && edges <= 0) {
            throw Refusal.impossible("edges is %d, but must be above 0.", edges);
        }
        return edges != null
                ? edges
                : Recipe.edgesFor(scale, requireNonNullElse(edgeFactor, (double) Recipe.DEFAULT_EDGE_FACTOR));
    }

    private Initiator weights() {
        if (model == Recipe.Model.GRAPH500) {
            if (initiator != null && !initiator.equals(Initiator.GRAPH500.rows())) {
                throw Refusal.impossible("graph500 has a fixed initiator. Set model to kronecker to give your own.");
            }
            return Initiator.GRAPH500;
        }
        if (initiator == null || initiator.size() != 2 || initiator.stream().anyMatch(row -> row.size() != 2)) {
            throw Refusal.impossible(
                    "kronecker needs an initiator of two rows of two weights: [[0.9, 0.5], [0.5, 0.2]].");
        }
        List<Double> top = initiator.get(0);
        List<Double> bottom = initiator.get(1);
        return new Initiator(top.get(0), top.get(1), bottom.get(0), bottom.get(1));
    }
}
