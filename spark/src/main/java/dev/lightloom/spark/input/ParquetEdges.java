package dev.lightloom.spark.input;

import static java.util.Objects.requireNonNull;
import static org.apache.spark.sql.functions.not;

import dev.lightloom.graph.format.EdgeListPieces;
import dev.lightloom.graph.format.VertexSpelling;
import dev.lightloom.refusal.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;

/** Edges in two columns of a Parquet table. A string of digits and that number are the same vertex. */
final class ParquetEdges implements EdgeInput {
    private final ParquetTable table;
    private final String source;
    private final String target;
    private final boolean numbers;
    private final long rows;
    private final boolean hasMentions;

    ParquetEdges(InputFiles files, List<String> named) {
        this.table = ParquetTable.of(files);
        List<String> columns = named.isEmpty() ? edgeColumns(table) : named;
        this.source = columns.get(0);
        this.target = columns.get(1);
        this.numbers = table.holdsNumbers(source) && table.holdsNumbers(target);
        table.refuse(
                table.lacksVertex(source).or(table.lacksVertex(target)),
                source,
                target,
                "Malformed rows, whose vertex is missing, too long or not plain text");
        this.rows = table.rows().count();
        this.hasMentions = !numbers
                || !table.rows()
                        .filter(not(isSmall(source)).or(not(isSmall(target))))
                        .isEmpty();
    }

    private static List<String> edgeColumns(ParquetTable table) {
        List<String> names = table.columnNames();
        List<String> found =
                EdgeListPieces.edgeColumns(names).stream().map(names::get).toList();
        if (found.isEmpty() && names.size() != 2) {
            throw Refusal.impossible(
                    "%s has the columns %s. Say which hold the edges, with --source and --target.",
                    table.location(), names);
        }
        return found.isEmpty() ? names : found;
    }

    private Column isSmall(String name) {
        return table.column(name).between(0, VertexSpelling.SMALL - 1);
    }

    @Override
    public long rows() {
        return rows;
    }

    @Override
    public boolean hasMentions() {
        return hasMentions;
    }

    @Override
    public List<String> notes() {
        return List.of("The edges were read from the columns " + source + " and " + target + ".");
    }

    @Override
    public JavaRDD<Piece<EdgeVisitor>> pieces(boolean placed) {
        DataType type = numbers ? DataTypes.LongType : DataTypes.StringType;
        Column from = table.column(source).cast(type);
        Column to = table.column(target).cast(type);
        ParquetTable.RowReader<EdgeVisitor> edge = numbers
                ? (row, visitor) -> visitor.edge(visitor.key(row.getLong(0)), visitor.key(row.getLong(1)))
                : (row, visitor) -> visitor.edge(visitor.key(row.getString(0)), visitor.key(row.getString(1)));
        if (!placed) {
            return table.pieces(List.of(from, to), edge);
        }
        // Spark packs files into tasks by their sizes and the cluster's, so its own order would not repeat.
        Map<UTF8String, Integer> fileNumbers = new HashMap<>();
        table.rows().select(ParquetTable.FILE).distinct().as(Encoders.STRING()).collectAsList().stream()
                .sorted()
                .forEachOrdered(file -> fileNumbers.put(UTF8String.fromString(file), fileNumbers.size()));
        return table.pieces(List.of(from, to, ParquetTable.FILE, ParquetTable.ROW), (row, visitor) -> {
            visitor.moveTo(requireNonNull(fileNumbers.get(row.getUTF8String(2))), row.getLong(3));
            edge.read(row, visitor);
        });
    }
}
