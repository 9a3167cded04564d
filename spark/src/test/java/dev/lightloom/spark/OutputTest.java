package dev.lightloom.spark;

import static dev.lightloom.spark.LocalSpark.estimate;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lightloom.refusal.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FilterFileSystem;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputTest {
    @TempDir
    Path folder;

    @Test
    void leavesTheInputReadable() throws IOException {
        Path lake = folder.resolve("lake");
        Path day = LocalSpark.parquet(
                lake.resolve("day=1"), "src int, dst int", List.of(RowFactory.create(1, 2), RowFactory.create(2, 3)));

        assertThat(estimate("--edges=" + day, "--parts=2").folder()).isEqualTo(lake.resolve("_day-1.lightloom"));

        assertThat(LocalSpark.SESSION.read().parquet(lake.toString()).count()).isEqualTo(2);
        assertThat(estimate("--edges=" + lake + "/*", "--parts=2", "--output=" + folder.resolve("all"))
                        .summary()
                        .get("edges")
                        .asInt())
                .isEqualTo(2);
        assertThat(estimate("--edges=" + lake, "--parts=2")
                        .summary()
                        .get("edges")
                        .asInt())
                .isEqualTo(2);
        assertThatThrownBy(() -> estimate("--edges=" + lake, "--parts=2", "--output=" + lake.resolve("out")))
                .hasMessageContaining("would be read as a part of it");
    }

    @Test
    void replacesAnEstimateOnlyWhenToldAndOnlyByAWholeOne() throws IOException {
        Path edges = Files.writeString(folder.resolve("edges.csv"), RandomGraphs.plain(1));
        Written written = estimate("--edges=" + edges, "--parts=2");

        assertThatThrownBy(() -> estimate("--edges=" + edges, "--parts=3")).hasMessageContaining("Say --overwrite");
        assertThat(written.matrix().endpoints()).isEqualTo(2);
        estimate("--edges=" + edges, "--parts", "3", "--overwrite");
        assertThat(written.matrix().endpoints()).isEqualTo(3);
        Files.writeString(edges, RandomGraphs.plain(1) + "5\n");
        assertThatThrownBy(() -> estimate("--edges=" + edges, "--parts=4", "--overwrite"))
                .hasMessageContaining("Malformed");
        assertThat(written.matrix().endpoints()).isEqualTo(3);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("edges.csv", "_edges.csv.lightloom");
    }

    @Test
    void neverReplacesAnythingElse() throws IOException {
        Path edges = Files.writeString(folder.resolve("edges.csv"), RandomGraphs.plain(1));

        assertThatThrownBy(() -> estimate("--edges=" + edges, "--parts=2", "--overwrite", "--output=" + folder))
                .hasMessageContaining("lies in the output folder");
        assertThatThrownBy(() -> estimate("--scale=4", "--parts=2", "--overwrite", "--output=" + folder))
                .hasMessageContaining("is not the output of an estimate");
        assertThat(edges).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"notes.txt", "cluster/notes.txt", "mine/summary.json"})
    void keepsAUsersFileInAnEstimate(String name) throws IOException {
        Path output = folder.resolve("out");
        estimate("--scale=4", "--parts=2", "--output=" + output);
        Files.createDirectories(output.resolve(name).getParent());
        Path own = Files.writeString(output.resolve(name), "mine");

        assertThatThrownBy(() -> estimate("--scale=4", "--parts=2", "--overwrite", "--output=" + output))
                .hasMessageContaining(name + " was not written by this job");
        assertThat(own).hasContent("mine");
    }

    @Test
    void refusesAnOutputThatThePatternWouldMatch() {
        assertThatThrownBy(() ->
                        estimate("--edges=" + folder + "/*/*.csv.gz", "--parts=2", "--output=" + folder.resolve("out")))
                .hasMessageContaining("would be read as a part of it");
    }

    @Test
    void losesNeitherEstimateIfTheLastRenameFails() throws IOException {
        Path target = Files.createDirectory(folder.resolve("out"));
        Path earlier = Files.writeString(target.resolve("result"), "earlier");
        FileSystem failing = new FilterFileSystem(FileSystem.getLocal(new Configuration())) {
            @Override
            public boolean rename(org.apache.hadoop.fs.Path from, org.apache.hadoop.fs.Path to) throws IOException {
                return !from.getName().contains("draft") && super.rename(from, to);
            }
        };
        Path later;
        try (Draft draft = new Draft(
                failing, new org.apache.hadoop.fs.Path(target.toString()), Pattern.compile("/result"), true)) {
            draft.create("result").close();
            later = Path.of(draft.resolve("result").toString());
            assertThatThrownBy(draft::publish).hasMessageContaining("kept in " + later.getParent());
        }
        assertThat(earlier).hasContent("earlier");
        assertThat(later).exists();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --parts=4                                     | either --edges
            --scale=4 --parts=40000                       | from 1 to 32768
            --scale=4 --parts=4                           | --output is missing
            --scale=4 --parts=4 --part=3                  | no option --part
            --scale=4 --parts=4 --rounds=3                | is for --partitioner=label-propagation
            --scale=4 --parts=4 --bytesPerEdge=0          | must be above 0
            --scale=4 --parts=4 --partitioner=metis       | cyclic or label-propagation
            """)
    void namesTheOptionThatIsWrong(String options, String message) {
        assertThatThrownBy(() -> estimate(options.split(" ")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }
}
