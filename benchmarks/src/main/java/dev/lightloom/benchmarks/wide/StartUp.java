package dev.lightloom.benchmarks.wide;

import dev.lightloom.benchmarks.service.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Times a start until the service is ready: of the jar, and unpacked with an archive of its classes. */
final class StartUp {
    private StartUp() {}

    static void print() throws IOException, InterruptedException {
        long start = System.nanoTime();
        try (RunningService service = new RunningService("2g")) {
            double first = (System.nanoTime() - start) / 1e9;
            System.out.printf(
                    "The jar has %d MB, and is ready in %.1f s, or %.1f s the first time.%n",
                    Files.size(RunningService.JAR) / 1_000_000, restart(service), first);
        }
        Path folder = Files.createTempDirectory("lightloom-unpacked");
        try {
            RunningService.output(new ProcessBuilder(
                    "java",
                    "-Djarmode=tools",
                    "-jar",
                    RunningService.JAR.toString(),
                    "extract",
                    "--destination",
                    folder.toString()));
            Path jar = folder.resolve("lightloom.jar");
            Path archive = folder.resolve("classes.jsa");
            new RunningService(jar, List.of("-Xmx2g", "-XX:ArchiveClassesAtExit=" + archive), List.of()).close();
            try (RunningService service =
                    new RunningService(jar, List.of("-Xmx2g", "-XX:SharedArchiveFile=" + archive), List.of())) {
                System.out.printf("Unpacked and with a class archive, it is ready in %.1f s.%n", restart(service));
            }
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private static double restart(RunningService service) throws IOException, InterruptedException {
        service.stop();
        long start = System.nanoTime();
        service.start();
        return (System.nanoTime() - start) / 1e9;
    }
}
