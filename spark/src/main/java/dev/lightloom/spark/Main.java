package dev.lightloom.spark;

import dev.lightloom.refusal.Refusal;
import dev.lightloom.spark.transport.Service;
import dev.lightloom.spark.transport.Token;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.spark.serializer.JavaSerializer;
import org.apache.spark.sql.SparkSession;

/** What {@code spark-submit} starts. It prints its result as JSON, or a refusal with the exit status 2. */
public final class Main {
    private static final String USAGE = """
            Give one of these commands:
              estimate --edges=PATH --parts=N [--partitioner=label-propagation | --assignment=PATH] [--service=URL]
              estimate --scale=N --parts=N --output=FOLDER [--service=URL]
              post --output=FOLDER --service=URL
              place --output=FOLDER --search=ID --service=URL
            The service's token is read from --tokenFile=FILE or from LIGHTLOOM_TOKEN.""";

    private final Supplier<SparkSession> spark;
    private final Map<String, String> environment;
    private final Duration firstPause;

    /**
     * @param spark is asked only once the options, the service and the token have passed their checks
     * @param firstPause before a call to the service is repeated
     */
    Main(Supplier<SparkSession> spark, Map<String, String> environment, Duration firstPause) {
        this.spark = spark;
        this.environment = environment;
        this.firstPause = firstPause;
    }

    public static void main(String[] words) throws IOException {
        try {
            try {
                System.out.print(new Main(() -> session().getOrCreate(), System.getenv(), Duration.ofSeconds(1))
                        .run(List.of(words)));
            } finally {
                if (SparkSession.getDefaultSession().isDefined()) {
                    SparkSession.getDefaultSession().get().stop();
                }
            }
        } catch (Refusal refusal) {
            System.err.println(refusal.getMessage());
            System.exit(2);
        }
    }

    /**
     * Kryo cannot read records. Java's streams would hold on to a hundred parcels each, unless they are reset. A
     * site's compression would change the names of the files that are written.
     */
    static SparkSession.Builder session() {
        return SparkSession.builder()
                .config("spark.serializer", JavaSerializer.class.getName())
                .config("spark.serializer.objectStreamReset", 1)
                .config("spark.hadoop.mapreduce.output.fileoutputformat.compress", false);
    }

    String run(List<String> words) throws IOException {
        List<String> options = words.stream().skip(1).toList();
        try {
            return Output.json(
                    switch (words.isEmpty() ? "" : words.get(0)) {
                        case "estimate" -> estimate(new Arguments(options, Estimate.OPTIONS));
                        case "post" -> post(new Arguments(options, List.of("output", "service", "tokenFile")));
                        case "place" -> place(new Arguments(options, Placing.OPTIONS));
                        default -> throw Refusal.unreadable("%s", USAGE);
                    });
        } catch (Exception failure) {
            // Spark wraps what a task throws, in a checked exception that it does not declare.
            Refusal refusal = ExceptionUtils.throwableOfType(failure, Refusal.class);
            if (refusal != null) {
                throw refusal;
            }
            throw failure;
        }
    }

    private Map<String, Object> estimate(Arguments arguments) throws IOException {
        Estimate estimate = new Estimate(arguments);
        Service service = arguments.has("service") ? service(arguments) : null;
        if (service != null) {
            service.checkMayPost();
        } else {
            arguments.refuse("is for --service", "tokenFile");
        }
        Output output = estimate.run(spark.get());
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("output", output.folder().toString());
        result.put("summary", output.summary());
        if (service != null) {
            result.put("trafficMatrixId", output.post(service).trafficMatrixId());
        }
        return result;
    }

    private Output.Posted post(Arguments arguments) throws IOException {
        Service service = service(arguments);
        service.checkMayPost();
        return output(arguments).post(service);
    }

    private Map<String, String> place(Arguments arguments) throws IOException {
        Service service = service(arguments);
        return Map.of(
                "placed",
                Placing.run(spark.get(), output(arguments), service, arguments).toString());
    }

    private Output output(Arguments arguments) throws IOException {
        String location = arguments.required("output");
        return Output.at(location, spark.get().sparkContext().hadoopConfiguration());
    }

    private Service service(Arguments arguments) {
        return new Service(
                arguments.required("service"), Token.of(arguments.text("tokenFile"), environment), firstPause);
    }
}
