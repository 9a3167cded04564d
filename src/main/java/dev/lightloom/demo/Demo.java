package dev.lightloom.demo;

import dev.lightloom.fabric.RewiringTimes;
import dev.lightloom.fabric.format.ClusterDescription;
import dev.lightloom.fabric.service.Clusters;
import dev.lightloom.fabric.store.ClusterEntity;
import dev.lightloom.graph.Initiator;
import dev.lightloom.graph.Recipe;
import dev.lightloom.graph.service.Graphs;
import dev.lightloom.graph.store.GraphEntity;
import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.partition.Partitioner;
import dev.lightloom.partition.service.Partitions;
import dev.lightloom.partition.store.PartitionEntity;
import dev.lightloom.search.Baseline;
import dev.lightloom.search.format.SearchOutcome;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/**
 * The experiment of Takada et al. on a generated graph: 16 switches, 64 servers and 32 links at 2.5 Gbps. Whatever an
 * earlier run has stored is used again.
 */
@Component
final class Demo {

    private static final int SERVERS = 64;

    private final DemoSteps steps;
    private final Clusters clusters;
    private final Graphs graphs;
    private final Partitions partitions;
    private final DemoRewiring rewiring;
    private final DemoPool pool;
    private final JsonMapper json;

    Demo(
            DemoSteps steps,
            Clusters clusters,
            Graphs graphs,
            Partitions partitions,
            DemoRewiring rewiring,
            DemoPool pool,
            JsonMapper json) {
        this.steps = steps;
        this.clusters = clusters;
        this.graphs = graphs;
        this.partitions = partitions;
        this.rewiring = rewiring;
        this.pool = pool;
        this.json = json;
    }

    /** Gives out the report line by line. */
    void run(int scale, double secondsPerSearch, RewiringTimes switchTimes, Consumer<String> out) {
        pool.store();
        storeInputs(scale);
        out.accept("The paper's experiment: a Graph500 graph of scale " + scale
                + " on 16 switches, 64 servers and 32 links.");
        out.accept("");
        out.accept(String.format(Locale.ROOT, "%-36s %16s   %s", "Design", "Modelled time", "Against the torus"));

        String cyclic = "\"partitionId\": \"" + DemoResource.PARTITION.id() + "\"";
        String graph = "\"graphId\": \"" + DemoResource.GRAPH.id() + "\"";
        String limit = ", \"timeLimitSeconds\": " + secondsPerSearch;
        // The published GA runs until its own rule stops it.
        SearchOutcome paper = steps.search(
                DemoResource.PAPER_SEARCH,
                DemoResource.CLUSTER,
                cyclic + ", \"algorithm\": \"paper\", \"timeLimitSeconds\": 60");
        double torus = baseline(paper, Baseline.Shape.TORUS_2D).cost().seconds();
        SearchOutcome.BaselineOutcome fatTree = baseline(paper, Baseline.Shape.FAT_TREE);
        out.accept(row("torus, best port order", torus, torus));
        out.accept(row(
                "fat tree, with " + fatTree.extraSwitches() + " extra switches",
                fatTree.cost().seconds(),
                torus));
        out.accept(row(DemoResource.PAPER_SEARCH.label(), paper.cost().seconds(), torus));

        Map<DemoResource, String> ours = new EnumMap<>(Map.of(
                DemoResource.SAME_PARTITION_SEARCH, cyclic,
                DemoResource.SEARCH, graph,
                DemoResource.TUNED_SEARCH, cyclic + ", \"routing\": \"tuned\""));
        ours.forEach((resource, fields) -> out.accept(row(
                resource.label(),
                steps.search(resource, DemoResource.CLUSTER, fields + limit)
                        .cost()
                        .seconds(),
                torus)));
        out.accept("");
        // For the paper's own traffic. Given the graph, a short search might fit it to the torus and move no cable.
        String matrix = "\"trafficMatrixId\": \"" + paper.trafficMatrixId() + "\"";
        rewiring.run(baseline(paper, Baseline.Shape.TORUS_2D).topologyId(), matrix + limit, switchTimes, out);
    }

    private void storeInputs(int scale) {
        steps.stored(
                ClusterEntity.class,
                DemoResource.CLUSTER,
                identity -> clusters.create(identity, json.readValue("""
                {"switches": 16, "serversPerSwitch": 4, "uplinksPerSwitch": 4, "linkGbps": 2.5}""", ClusterDescription.class)));
        long edges = Recipe.edgesFor(scale, Recipe.DEFAULT_EDGE_FACTOR);
        steps.stored(
                GraphEntity.class,
                DemoResource.GRAPH,
                identity -> graphs.generate(
                        identity, new Recipe(Recipe.Model.GRAPH500, Initiator.GRAPH500, scale, edges, false, 1)));
        PartitionSettings cyclic = PartitionSettings.withDefaults(SERVERS, Partitioner.CYCLIC, null, null, null);
        steps.finished(
                PartitionEntity.class,
                DemoResource.PARTITION,
                identity -> partitions.submit(identity, DemoResource.GRAPH.id(), cyclic));
    }

    private static SearchOutcome.BaselineOutcome baseline(SearchOutcome outcome, Baseline.Shape shape) {
        return outcome.baselines().stream()
                .filter(baseline -> baseline.name() == shape)
                .findFirst()
                .orElseThrow();
    }

    private static String row(String design, double seconds, double torusSeconds) {
        return String.format(
                Locale.ROOT, "%-36s %13.3f ms   %.2f times as fast", design, seconds * 1000, torusSeconds / seconds);
    }
}
