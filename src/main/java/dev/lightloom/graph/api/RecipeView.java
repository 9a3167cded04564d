package dev.lightloom.graph.api;

import dev.lightloom.graph.Recipe;
import java.util.List;

/**
 * How a generated graph is made. Sent as a request, it makes the same graph again.
 *
 * @param scale the graph has 2^scale vertices
 * @param edges loops and repeats included
 * @param initiator `[[a, b], [c, d]]`, the relative weights of the adjacency matrix's quarters
 */
record RecipeView(
        Recipe.Model model, int scale, long edges, List<List<Double>> initiator, boolean directed, long seed) {
    static RecipeView of(Recipe recipe) {
        return new RecipeView(
                recipe.model(),
                recipe.scale(),
                recipe.edges(),
                recipe.initiator().rows(),
                recipe.directed(),
                recipe.seed());
    }
}
