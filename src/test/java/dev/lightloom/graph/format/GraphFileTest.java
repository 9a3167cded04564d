package dev.lightloom.graph.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.lightloom.graph.EdgeSink;
import dev.lightloom.graph.Workers;
import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GraphFileTest {
    private static final GraphOptions RECOGNISE = GraphOptions.of(null, false);
    private static final List<String> KITE = List.of("1-2", "1-3", "2-3", "3-4");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 2\n1 3\n2 3\n3 4\n",
                "\uFEFF# Nodes: 4 Edges: 6\r\n1\t2\r\n2\t1\r\n1\t3\r\n\r\n2\t3\r\n3\t3\r\n 3  4 ",
                "1 2\r1 3\r2 3\r3 4\r",
                "% sym posweighted\n% 4 4 4\n1 2 1 99\n1 3 5 99\n2 3 1 99\n3 4 2 99\n",
                "1 2 0,5\n1 3 0,5\n2 3 1,5\n3 4 2,0\n",
                "1 2 {}\n1 3 {'weight': 2, 'a': 1}\n2 3 {} \n3 4 # last\n",
                "1,2,\n1, 3,\n\"2\",\"3\",\n,,\n3,4,\n",
                "My graph\n\nperson;friend;share\n1;2;0,5\n1;3;0,1\n2;3;1\n3;4;2\n",
                "Weight,Target,Source\n9,2,1\n9,3,1\n9,3,2\n9,4,3\n",
                ",0,1\n0,1,2\n1,1,3\n2,2,3\n3,3,4\n",
                "\"from\" \"to\"\n\"1\" 1 2\n\"2\" 1 3\n\"3\" 2 3\n\"4\" 3 4\n",
                "src,dst\n1,2\n1,3\nsrc,dst\n2,3\n3,4\n",
                "Person.id|Person.id|creationDate\n1|2|x\n1|3|x\n2|3|x\n3|4|x\n",
                "4 4\n2 3\n1 3\n1 2 4\n3\n",
                "% weights\n4 4 011 2\n7 7 2 5 3 5\n% again\n7 7 1 5 3 5\n7 7 1 5 2 5 4 5\n7 7 3 5\n",
                "%%MatrixMarket matrix coordinate real symmetric\n% c\n4 4 5\n2 1 0\n3 1 1e-3\n3 2 -1\n4 3 1\n4 4 1\n",
                "c roads\np sp 4 5\na 1 2 9\na 2 1 9\na 1 3 9\na 2 3 9\na 3 4 9\n",
                "p edge 4 4\nn 1 5\ne 1 2\ne 1 3\ne 2 3\ne 3 4\n"
            })
    void oneGraphInManyForms(String file) throws IOException {
        GraphFile graph = read(file, RECOGNISE);

        assertThat(edges(graph)).isEqualTo(KITE);
        assertThat(graph.graph().vertices()).isEqualTo(4);
    }

    static Stream<Arguments> refusals() {
        String numbers =
                IntStream.range(0, 50).mapToObj(v -> v + " " + (v + 1) + "\n").collect(Collectors.joining());
        return Stream.of(
                arguments("", "empty"),
                arguments("# nothing\n", "no vertex"),
                arguments("0 1\n1 2\n2", "Line 3"),
                arguments("1\n2\n3\n", ".e file"),
                arguments("# Nodes: 4 Edges: 3\n0 1\n1 2\n", "2 of the 3 edges"),
                arguments("% sym unweighted\n% 3 4 4\n1 2\n", "1 of the 3 edges"),
                arguments("3 3\n2 3\n1 3\n1 2\n", "format=edge-list or format=metis"),
                arguments("4 4\n2 3\n1 3\n1 2 4\n", "cut off"),
                arguments("4 4\n2 3\n1 3\n1 2 4\n2\n", "Line 5"),
                arguments("4 4\n2 3\n1 3\n1 2 5\n3\n", "Line 4"),
                arguments("0 1 2\n1 2\n2 3 4 5\n", "adjacency list"),
                arguments("0,1,1\n1,0,1\n1,1,0\n", "adjacency matrix"),
                arguments("4 4\n1 2\n1 3\n2 3\n3 4\n", "header=true"),
                arguments("who,whom\nann,bob\nbob,cy\ncy,ann\n", "header=true"),
                arguments("id,a,b\n1,5,6\n2,6,7\n", "Name them source and target"),
                arguments("source,target,weight\n-,-,kg\n1,2,5\n", "units"),
                arguments("ann bob\n#tag bob\n", "Line 2"),
                arguments("1,2\n#N/A,3\n3,4\n", "Line 2 is \"#N/A,3\", with a spreadsheet's error"),
                arguments("source,target\nann,bob\nbob,#N/A\n", "Line 3 is \"bob,#N/A\", with a spreadsheet's error"),
                arguments("#VALUE!\t2\n2\t3\n", "Line 1"),
                arguments(numbers + "Total 50\n", "Line 51"),
                arguments("1,2.0\n2,3.0\n", "one vertex or two"),
                arguments("a,b\nb,\"c\n", "Line 2"),
                arguments("%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n", "1 of the 2 entries"),
                arguments("%%MatrixMarket matrix coordinate pattern general\n3 3 1\n1 4\n", "Line 3"),
                arguments("%%MatrixMarket matrix coordinate pattern general\n3 4 1\n1 2\n", "square"),
                arguments("%%MatrixMarket matrix array real general\n1 1\n1\n", "coordinate"),
                arguments("p sp 3 2\na 1 2 1\n", "1 of the 2 edges"),
                arguments("digraph g {\na -> b\n}\n", "DOT"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void whatCannotBeReadForCertainIsRefused(String file, String cause) {
        assertThatThrownBy(() -> read(file, RECOGNISE))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void optionsSettleWhatIsAmbiguous() throws IOException {
        String either = "3 3\n2 3\n1 3\n1 2\n";
        String headed = "who,whom\nann,bob\nbob,cy\ncy,ann\n";

        assertThat(read(either, GraphOptions.of(GraphFormat.METIS, true))
                        .graph()
                        .edges())
                .isEqualTo(6);
        assertThat(read(headed, new GraphOptions(null, false, true, false, null))
                        .graph()
                        .edges())
                .isEqualTo(3);
        assertThat(read(headed, new GraphOptions(null, false, false, false, null))
                        .graph()
                        .edges())
                .isEqualTo(4);
        assertThat(edges(read(either, GraphOptions.of(GraphFormat.EDGE_LIST, true))))
                .containsExactly("1-2", "1-3", "2-3");
    }

    @Test
    void aNamedFormatDoesNotOverruleTheFilesOwnMark() {
        assertThatThrownBy(() -> read("p sp 2 1\na 1 2 1\n", GraphOptions.of(GraphFormat.EDGE_LIST, false)))
                .hasMessageContaining("format=dimacs");
    }

    @Test
    void namesKeepTheirSpelling() throws IOException {
        assertThat(edges(read("New York\tSão Paulo\nSão Paulo\t007\n7\t007\n", RECOGNISE)))
                .containsExactly("7-007", "New York-São Paulo", "São Paulo-007");
        assertThat(edges(read("% bip unweighted\n1 1\n1 2\n", RECOGNISE)))
                .containsExactly("left:1-right:1", "left:1-right:2");
        assertThatThrownBy(() -> read("a b\nb é\n".getBytes(ISO_8859_1), RECOGNISE))
                .hasMessageContainingAll("Line 2", "UTF-8");
        assertThatThrownBy(() -> read("10 11\n11 12\n".getBytes(UTF_16LE), RECOGNISE))
                .hasMessageContaining("UTF-8");
    }

    @Test
    void metisKeepsIsolatedVerticesAndLinesOfAnyLength() throws IOException {
        int leaves = 40_000;
        String star = (leaves + 2) + " " + leaves + "\n"
                + IntStream.range(0, leaves).mapToObj(leaf -> "" + (leaf + 3)).collect(Collectors.joining(" "))
                + "\n\n" + "1\n".repeat(leaves);

        GraphFile graph = read(star, RECOGNISE);

        assertThat(graph.graph().vertices()).isEqualTo(leaves + 2);
        assertThat(graph.graph().edges()).isEqualTo(leaves);
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 16})
    void graph500FilesShowTheSizeOfTheirEdges(int edgeBytes) throws IOException {
        byte[] file = binary(edgeBytes, 1, 2, 3, 1, 2, 3, 3, 4, 4, 4, 2, 1, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2);

        assertThat(edges(read(file, RECOGNISE))).isEqualTo(KITE);
        assertThatThrownBy(() -> read(Arrays.copyOf(file, file.length - 4), RECOGNISE))
                .hasMessageContainingAll("Edge 12", "cut off");
        assertThat(edges(read(
                        binary(edgeBytes, 5, (3L << 32) + 0x89abcdefL), GraphOptions.of(GraphFormat.GRAPH500, true))))
                .containsExactly("5-" + ((3L << 32) + 0x89abcdefL));
    }

    @Test
    void aGraphPastTheBudgetIsRefusedAndItsMemoryReturned() throws IOException {
        HeapBudget budget = new HeapBudget(1 << 20);
        byte[] file = "1 2\n".repeat(200_000).getBytes(UTF_8);
        try (HeapBudget.Claim claim = budget.open("The graph")) {
            assertThatThrownBy(
                            () -> GraphFile.read(new ByteArrayInputStream(file), -1, RECOGNISE, claim, Workers.ALONE))
                    .isInstanceOfSatisfying(
                            Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.TOO_LARGE));
            assertThatThrownBy(() -> budget.open("Another").add(1 << 19))
                    .isInstanceOfSatisfying(
                            Refusal.class, refusal -> assertThat(refusal.kind()).isEqualTo(Refusal.Kind.BUSY));
        }
        budget.open("Another").add(1 << 20);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void randomFilesAgreeWithAPlainReadingAndSurviveTheirEncoding(long seed) throws IOException {
        Random random = new Random(seed);
        List<String> names = IntStream.range(0, 500)
                .mapToObj(index -> Long.toUnsignedString(random.nextLong() >>> random.nextInt(64)))
                .toList();
        StringBuilder file = new StringBuilder();
        Set<String> expected = new HashSet<>();
        for (int edge = 0; edge < 20_000; edge++) {
            String source = names.get(random.nextInt(names.size()));
            String target = names.get(random.nextInt(names.size()));
            file.append(source)
                    .append(' ')
                    .append(target)
                    .append(List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
            if (!source.equals(target)) {
                expected.add(source + "-" + target);
            }
        }

        GraphFile graph = read(file.toString(), GraphOptions.of(null, true));

        List<String> decoded = new ArrayList<>();
        EdgeChunks.decode(EdgeChunks.encode(graph.graph(), 0), into(decoded, graph));
        assertThat(new HashSet<>(decoded)).isEqualTo(expected);
        assertThat(decoded).hasSameSizeAs(expected).isEqualTo(edges(graph));
        assertThatThrownBy(() -> read(file + "5", RECOGNISE)).hasMessageStartingWith("Line 20001 ");
    }

    private static byte[] binary(int edgeBytes, long... ends) {
        ByteBuffer file = ByteBuffer.allocate(edgeBytes * ends.length / 2).order(ByteOrder.LITTLE_ENDIAN);
        for (int end = 0; end < ends.length; end += 2) {
            if (edgeBytes == 16) {
                file.putLong(ends[end]).putLong(ends[end + 1]);
            } else {
                file.putInt((int) ends[end]).putInt((int) ends[end + 1]);
                file.putShort((short) (ends[end] >> 32)).putShort((short) (ends[end + 1] >> 32));
            }
        }
        return file.array();
    }

    private static GraphFile read(String file, GraphOptions options) throws IOException {
        return read(file.getBytes(UTF_8), options);
    }

    private static GraphFile read(byte[] file, GraphOptions options) throws IOException {
        try (HeapBudget.Claim claim = new HeapBudget(1 << 28).open("The graph")) {
            return GraphFile.read(new ByteArrayInputStream(file), file.length, options, claim, Workers.ALONE);
        }
    }

    private static List<String> edges(GraphFile file) {
        List<String> edges = new ArrayList<>();
        file.graph().readAll(into(edges, file));
        return edges;
    }

    private static EdgeSink into(List<String> edges, GraphFile file) {
        return (sources, targets, count) -> IntStream.range(0, count)
                .forEach(edge -> edges.add(
                        file.names().name(sources[edge]) + "-" + file.names().name(targets[edge])));
    }
}
