package dev.lightloom.spark.input;

import dev.lightloom.graph.format.EdgeListEvidence;
import dev.lightloom.graph.format.EdgeListPieces;
import dev.lightloom.graph.format.Field;
import dev.lightloom.graph.format.GraphOptions;
import dev.lightloom.graph.format.Lines;
import dev.lightloom.graph.format.VertexSpelling;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;

/** An edge list, read by the service's own reader. Several files are read as the service would read them joined. */
final class TextEdges implements EdgeInput {
    private final JavaRDD<Split> splits;
    private final Layout layout;
    private final List<EdgeListEvidence> evidence = new ArrayList<>();
    private final List<String> notes;
    private final boolean hasMentions;
    private final long lines;

    /** All that a task needs to come to the same layout as the driver. */
    private record Layout(byte[] start, GraphOptions options) implements Serializable {
        EdgeListPieces pieces() throws IOException {
            return new EdgeListPieces(InputFiles.sample(start), options, SplitLines.heap());
        }
    }

    private record Checked(SplitReport report, EdgeListEvidence evidence, boolean hasMentions)
            implements Serializable {}

    TextEdges(InputFiles files, byte[] start, GraphOptions options) throws IOException {
        Layout shared = new Layout(start, options);
        this.layout = shared;
        this.splits = files.splits();
        this.notes = layout.pieces().notes();
        List<Checked> checked = splits.map(split -> check(split, shared)).collect();
        List<SplitReport> reports =
                SplitReport.refuseFaults(checked.stream().map(Checked::report).toList(), "Malformed rows");
        for (int split = 0; split < reports.size(); split++) {
            evidence.add(checked.get(split).evidence().relabelled(reports.get(split)::locate));
        }
        this.hasMentions = checked.stream().anyMatch(Checked::hasMentions);
        this.lines = reports.stream().mapToLong(SplitReport::lines).sum();
    }

    private static Checked check(Split split, Layout layout) throws IOException {
        EdgeListPieces list = layout.pieces();
        Checker checker = new Checker();
        InputStream text = split.open();
        EdgeListPieces.Piece piece = list.open(text, split.index() == 0, checker);
        SplitReport report = new SplitLines(split, text, piece.lines(), piece::readLine).check();
        if (split.index() > 0
                && split.start() == 0
                && report.faults().count() == 0
                && list.hasOtherHeader(InputFiles.sample(split.startOfFile()))) {
            report = report.with(split.fileName() + " has another header than the first file. Give all the same.");
        }
        return new Checked(report, piece.evidence(), checker.hasMentions);
    }

    private static final class Checker extends EdgeVisitor {
        private final VertexSpelling spelling = new VertexSpelling();
        private boolean hasMentions;

        Checker() {
            super(Keys.FIRST);
        }

        @Override
        public long key(Field name, Lines lines) {
            if (name.canonicalValue() < 0) {
                spelling.check(name, lines);
            }
            return super.key(name, lines);
        }

        @Override
        protected void mention(long key, @Nullable String name, long place) {
            hasMentions = true;
        }

        @Override
        public void edge(long sourceKey, long targetKey) {}
    }

    @Override
    public long rows() {
        return evidence.stream().mapToLong(EdgeListEvidence::rows).sum();
    }

    @Override
    public boolean hasMentions() {
        return hasMentions;
    }

    @Override
    public JavaRDD<Piece<EdgeVisitor>> pieces(boolean placed) {
        Layout shared = layout;
        return splits.map(split -> visitor -> {
            visitor.moveTo(split.index(), 0);
            InputStream text = split.open();
            EdgeListPieces.Piece piece = shared.pieces().open(text, split.index() == 0, visitor);
            return new SplitLines(split, text, piece.lines(), piece::readLine).steps();
        });
    }

    @Override
    public void settle(long vertices) {
        try {
            layout.pieces().settle(evidence, lines, vertices);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }

    @Override
    public List<String> notes() {
        return notes;
    }
}
