package dev.lightloom.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** A standalone master and two workers on loopback, from the jars that Maven has fetched. */
final class Standalone implements AutoCloseable {
    private final List<Child> daemons = new ArrayList<>();
    private final Path home;
    private String master;

    Standalone(Path home) {
        this.home = home;
    }

    static List<Path> sparkJars() throws IOException {
        return Stream.of(Files.readString(Path.of("target/spark-classpath")).split(File.pathSeparator))
                .map(Path::of)
                .toList();
    }

    void start() throws IOException, InterruptedException {
        Path jars = Files.createDirectories(home.resolve("jars"));
        for (Path jar : sparkJars()) {
            Files.copy(jar, jars.resolve(jar.getFileName()));
        }
        Files.createDirectory(events());
        master = daemon("master", "master.Master").await("Starting Spark master at (spark://\\S+)");
        for (String worker : List.of("worker1", "worker2")) {
            daemon(
                    worker,
                    "worker.Worker",
                    "--cores",
                    "1",
                    "--memory",
                    "600m",
                    "--work-dir",
                    home.resolve(worker).toString(),
                    master);
        }
        for (Child worker : daemons.subList(1, 3)) {
            worker.await("(Successfully registered)");
        }
    }

    private Child daemon(String name, String type, String... options) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                "-Xmx256m",
                "-Dspark.master.rest.enabled=false",
                "-cp",
                home + "/jars/*",
                "org.apache.spark.deploy." + type,
                "--host",
                "127.0.0.1",
                "--port",
                "0",
                "--webui-port",
                "0"));
        words.addAll(List.of(options));
        Child child = Child.start(home.resolve(name + ".log"), environment(), words);
        daemons.add(child);
        return child;
    }

    private Map<String, String> environment() {
        return Map.of("SPARK_HOME", home.toString(), "SPARK_SCALA_VERSION", "2.13", "SPARK_LOCAL_IP", "127.0.0.1");
    }

    Path events() {
        return home.resolve("events");
    }

    /** Runs the job's jar by the class behind {@code spark-submit}, on a site that has chosen Kryo. */
    Child submit(Map<String, String> variables, String... arguments) throws IOException {
        List<String> words = new ArrayList<>(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        words.addAll(List.of(
                "-Xmx600m", "-cp", home + "/jars/*", "org.apache.spark.deploy.SparkSubmit", "--master", master));
        Stream.of(
                        "executor.memory=600m",
                        "executor.extraJavaOptions=" + Child.QUICK,
                        "cores.max=2",
                        "scheduler.minRegisteredResourcesRatio=1",
                        "serializer=org.apache.spark.serializer.KryoSerializer",
                        "ui.port=0",
                        "eventLog.enabled=true",
                        "eventLog.compress=false",
                        "eventLog.dir=" + events())
                .forEach(setting -> words.addAll(List.of("--conf", "spark." + setting)));
        words.add(Path.of("target/lightloom-spark.jar").toAbsolutePath().toString());
        words.addAll(List.of(arguments));
        Map<String, String> environment = new HashMap<>(environment());
        environment.putAll(variables);
        return Child.start(home.resolve(arguments[0] + ".log"), environment, words);
    }

    @Override
    public void close() {
        Collections.reverse(daemons);
        daemons.forEach(Child::close);
    }
}
