package dev.lightloom.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.lightloom.graph.Initiator;
import dev.lightloom.graph.KroneckerGraph;
import dev.lightloom.graph.Recipe;
import dev.lightloom.graph.format.GraphFormat;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.partition.PartitionSettings;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.spark.graph.ClusterFile;
import dev.lightloom.spark.graph.Division;
import dev.lightloom.spark.graph.ListedParts;
import dev.lightloom.spark.graph.MatrixFile;
import dev.lightloom.spark.graph.RankedParts;
import dev.lightloom.spark.graph.Sharding;
import dev.lightloom.spark.graph.SpreadGraph;
import dev.lightloom.spark.input.EdgeInput;
import dev.lightloom.spark.input.GeneratedEdges;
import dev.lightloom.spark.input.InputFiles;
import dev.lightloom.spark.input.Keys;
import dev.lightloom.spark.input.PartTable;
import dev.lightloom.spark.input.Piece;
import dev.lightloom.spark.propagation.LabelPropagation;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The command {@code estimate}: from edges to a cluster file and a traffic matrix. Making one checks the options. */
final class Estimate {
    static final List<String> OPTIONS = List.of(
            "edges",
            "source",
            "target",
            "format",
            "header",
            "textNames",
            "edgeBytes",
            "scale",
            "edgeFactor",
            "graphSeed",
            "directed",
            "parts",
            "partitioner",
            "assignment",
            "imbalance",
            "rounds",
            "seed",
            "bytesPerEdge",
            "output",
            "overwrite",
            "clusterFile",
            "shardRows",
            "name",
            "service",
            "tokenFile");

    private static final String CYCLIC = "cyclic";
    private static final String PROPAGATION = "label-propagation";
    private static final String TABLE = "table";
    private static final String CYCLIC_IS_UNEVEN = "cyclic evens out the numbers of vertices, whatever their degrees";
    private static final int MOST_ROUNDS = 1000;

    /** The service's limit. */
    private static final int LONGEST_NAME = 200;

    private final Arguments arguments;
    private final PartitionSettings settings;
    private final String partitioner;
    private final int rounds;
    private final boolean clusterFile;
    private final GraphOptions options;
    private final @Nullable Recipe recipe;
    private final String name;

    /** @param whyUneven what the summary says if a part is over the limit */
    private record Divided(Division division, String whyUneven) {}

    Estimate(Arguments arguments) {
        this.arguments = arguments;
        if (arguments.has("edges") == arguments.has("scale")) {
            throw Refusal.impossible("Give either --edges, with a path, or --scale, to generate a Graph500 graph.");
        }
        this.settings = PartitionSettings.withDefaults(
                (int) arguments.whole("parts", 1, PartitionSettings.MOST_PARTS),
                null,
                arguments.number("bytesPerEdge"),
                arguments.number("imbalance"),
                arguments.seed("seed"));
        this.partitioner = arguments.has("assignment") ? TABLE : arguments.choice("partitioner", CYCLIC, PROPAGATION);
        if (partitioner.equals(TABLE)) {
            arguments.refuse("has no effect when --assignment gives the parts", "partitioner", "seed");
        }
        if (!partitioner.equals(PROPAGATION)) {
            arguments.refuse("is for --partitioner=" + PROPAGATION, "rounds", "imbalance");
        }
        this.rounds = arguments.has("rounds")
                ? (int) arguments.whole("rounds", 1, MOST_ROUNDS)
                : LabelPropagation.DEFAULT_ROUNDS;
        this.clusterFile = !arguments.has("clusterFile") || arguments.flag("clusterFile");
        if (!clusterFile && partitioner.equals(PROPAGATION)) {
            throw Refusal.impossible("--clusterFile=false would lose the parts that label propagation finds.");
        }
        this.options = graphOptions(arguments);
        this.recipe = arguments.has("scale") ? recipe(arguments) : null;
        if (recipe == null) {
            arguments.refuse("is for a generated graph", "edgeFactor", "graphSeed");
        }
        String graph = recipe != null
                ? "Graph500 at scale " + recipe.scale()
                : new Path(arguments.required("edges")).getName();
        this.name = requireNonNullElse(
                arguments.text("name"),
                StringUtils.left(graph, LONGEST_NAME / 2) + " in " + settings.parts() + " parts");
        if (name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl)) {
            throw Refusal.impossible("--name must be one line of at most %d characters.", LONGEST_NAME);
        }
    }

    private static GraphOptions graphOptions(Arguments arguments) {
        String format = arguments.choice("format", "edge-list", "metis", "matrix-market", "dimacs", "graph500");
        return new GraphOptions(
                arguments.has("format")
                        ? GraphFormat.valueOf(format.toUpperCase(Locale.ROOT).replace('-', '_'))
                        : null,
                arguments.flag("directed"),
                arguments.has("header") ? arguments.flag("header") : null,
                arguments.flag("textNames"),
                arguments.has("edgeBytes") ? Integer.valueOf(arguments.choice("edgeBytes", "16", "12")) : null);
    }

    private static Recipe recipe(Arguments arguments) {
        arguments.refuse("is for --edges", "source", "target", "format", "header", "textNames", "edgeBytes");
        int scale = (int) arguments.whole("scale", 1, KroneckerGraph.MOST_SCALE);
        double edgeFactor = requireNonNullElse(arguments.number("edgeFactor"), (double) Recipe.DEFAULT_EDGE_FACTOR);
        long edges = Recipe.edgesFor(scale, edgeFactor);
        if (edges < 1 || edges > KroneckerGraph.MOST_EDGES) {
            throw Refusal.impossible(
                    "--edgeFactor is %s, but must give from 1 to 2^48 edges. Graph500 uses 16.", edgeFactor);
        }
        return new Recipe(
                Recipe.Model.GRAPH500,
                Initiator.GRAPH500,
                scale,
                edges,
                arguments.flag("directed"),
                arguments.seed("graphSeed"));
    }

    Output run(SparkSession spark) throws IOException {
        Output output = output(spark.sparkContext().hadoopConfiguration());
        try (Draft draft = output.draft(arguments.flag("overwrite"))) {
            Path checkpoints = draft.resolve("checkpoints");
            List<String> notes = new ArrayList<>();
            Divided divided = divide(spark, checkpoints, notes);
            Division division = divided.division();
            MatrixFile.Figures figures;
            try (OutputStream file = draft.create(Output.MATRIX)) {
                figures = MatrixFile.write(division, settings.bytesPerEdge(), file);
            }
            if (clusterFile) {
                ClusterFile.write(division.clusterRows(), draft.resolve(Output.CLUSTER));
            }
            try (OutputStream file = draft.create(Output.SUMMARY)) {
                file.write(Output.json(summary(divided, figures, notes)).getBytes(UTF_8));
            }
            output.store().delete(checkpoints, true);
            draft.publish();
        }
        return output;
    }

    private Output output(Configuration hadoop) throws IOException {
        Output output = recipe != null || arguments.has("output")
                ? Output.at(arguments.required("output"), hadoop)
                : Output.beside(arguments.required("edges"), hadoop);
        for (String input : List.of("edges", "assignment")) {
            if (arguments.has(input)) {
                output.keepApartFrom(arguments.required(input), hadoop);
            }
        }
        return output;
    }

    private Divided divide(SparkSession spark, Path checkpoints, List<String> notes) throws IOException {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.sparkContext());
        int parts = settings.parts();
        int shardRows = arguments.has("shardRows")
                ? (int) arguments.whole("shardRows", 100, Sharding.MOST_ROWS)
                : Sharding.rowsThatFit(context);
        if (recipe != null && partitioner.equals(CYCLIC)) {
            return new Divided(
                    Division.cyclic(new GeneratedEdges(context, recipe), parts, settings.seed(), shardRows),
                    CYCLIC_IS_UNEVEN);
        }
        // The table is the smaller input, so its faults are looked for first.
        JavaRDD<Piece<PartTable.Visitor>> table = partitioner.equals(TABLE)
                ? PartTable.read(new InputFiles(spark, arguments.required("assignment")), parts)
                : null;
        EdgeInput input = recipe != null
                ? new GeneratedEdges(context, recipe)
                : EdgeInput.of(new InputFiles(spark, arguments.required("edges")), options, columns());
        notes.addAll(input.notes());
        SpreadGraph graph =
                SpreadGraph.of(input, options.directed(), Sharding.of(context, input.rows(), shardRows), Keys.FIRST);
        if (table != null) {
            return new Divided(Division.of(graph, ListedParts.of(graph, table), parts), "the table was taken as it is");
        }
        if (partitioner.equals(CYCLIC)) {
            return new Divided(
                    Division.of(graph, RankedParts.cyclic(graph, parts, settings.seed()), parts), CYCLIC_IS_UNEVEN);
        }
        LabelPropagation.Result found = LabelPropagation.run(graph, settings, rounds, checkpoints);
        return new Divided(
                Division.of(graph, found.assignment(), parts),
                found.outOfPasses()
                        ? "the last step ran out of passes; a larger --imbalance leaves it more room"
                        : "single vertices are too heavy to be spread more evenly");
    }

    private List<String> columns() {
        return arguments.has("source") || arguments.has("target")
                ? List.of(arguments.required("source"), arguments.required("target"))
                : List.of();
    }

    private Summary summary(Divided divided, MatrixFile.Figures figures, List<String> notes) {
        Division division = divided.division();
        int parts = settings.parts();
        long vertices = Arrays.stream(division.sizes()).sum();
        long work = vertices + 2 * figures.edges();
        double balance = figures.heaviestWork() / ((double) work / parts);
        if (figures.heaviestWork() > PartitionSettings.workLimit(work, parts, settings.imbalance())) {
            notes.add(String.format(
                    Locale.ROOT, "The heaviest part has %.3f times the mean work: %s.", balance, divided.whyUneven()));
        }
        long empty = Arrays.stream(division.sizes()).filter(size -> size == 0).count();
        if (empty > 0) {
            notes.add(empty + " of the " + parts + " parts have no vertex.");
        }
        return new Summary(
                name,
                vertices,
                figures.edges(),
                division.directed(),
                parts,
                partitioner,
                settings.seed(),
                settings.bytesPerEdge(),
                figures.cutEdges(),
                figures.flows(),
                figures.busiestPartBytes(),
                balance,
                notes,
                UUID.randomUUID().toString());
    }
}
