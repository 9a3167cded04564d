package dev.lightloom.spark.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.spark.sql.functions.not;

import dev.lightloom.graph.format.Field;
import dev.lightloom.graph.format.Lines;
import dev.lightloom.graph.format.Sample;
import dev.lightloom.graph.format.Separator;
import dev.lightloom.partition.format.AssignmentRows;
import dev.lightloom.platform.download.CsvRows;
import dev.lightloom.refusal.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;

/** A table of {@code vertex,part}, as text or Parquet. */
public final class PartTable {
    /** The first line of a cluster file. */
    public static final String HEADER = "vertex,part";

    private static final String MALFORMED = "Malformed rows in the table of parts";

    private PartTable() {}

    /** Hears the table's rows. */
    public interface Visitor {
        void row(long number, int part);

        /** The name may also spell a number. */
        void row(String name, int part);
    }

    /** Checks every row, and returns the table to be read again. */
    public static JavaRDD<Piece<Visitor>> read(InputFiles files, int parts) throws IOException {
        return files.areParquet() ? parquet(ParquetTable.of(files), parts) : text(files.splits(), parts);
    }

    private static JavaRDD<Piece<Visitor>> parquet(ParquetTable table, int parts) {
        if (!table.holdsNumbers("part")) {
            throw Refusal.impossible("The column \"part\" of %s must hold whole numbers. Cast it.", table.location());
        }
        Column part = table.column("part");
        table.refuse(
                table.lacksVertex("vertex").or(part.isNull()).or(not(part.between(0, parts - 1))),
                "vertex",
                "part",
                MALFORMED + ", which need a vertex and a part from 0 to " + (parts - 1));
        boolean numbers = table.holdsNumbers("vertex");
        return table.pieces(
                List.of(
                        table.column("vertex").cast(numbers ? DataTypes.LongType : DataTypes.StringType),
                        part.cast(DataTypes.IntegerType)),
                (row, visitor) -> {
                    if (numbers && row.getLong(0) >= 0) {
                        visitor.row(row.getLong(0), row.getInt(1));
                    } else {
                        visitor.row(numbers ? Long.toString(row.getLong(0)) : row.getString(0), row.getInt(1));
                    }
                });
    }

    private static JavaRDD<Piece<Visitor>> text(JavaRDD<Split> splits, int parts) {
        SplitReport.refuseFaults(
                splits.map(split -> open(split, parts, null).check()).collect(), MALFORMED);
        return splits.map(split -> visitor -> open(split, parts, visitor).steps());
    }

    private static SplitLines open(Split split, int parts, @Nullable Visitor visitor) throws IOException {
        byte[] start = split.startOfFile();
        Sample sample = InputFiles.sample(start);
        if (sample.isBinary()) {
            throw Refusal.unreadable("%s is not UTF-8 text. Save it as CSV UTF-8.", split.fileName());
        }
        // The names in a cluster file may hold any other separator.
        Separator separator = new String(start, UTF_8).startsWith(HEADER) ? Separator.COMMA : Separator.of(sample);
        InputStream text = split.open();
        Lines lines = new Lines(text, separator, SplitLines.heap());
        AssignmentRows rows = split.start() == 0
                ? new AssignmentRows(lines)
                : head(start, separator).continuedIn(lines);
        return new SplitLines(split, text, lines, () -> {
            if (!lines.isComment() && rows.read()) {
                Field vertex = rows.vertex();
                if (vertex == null) {
                    throw lines.unreadable("has a part alone, but the job needs rows of vertex,part.");
                }
                int part = rows.part(parts);
                if (visitor != null && vertex.canonicalValue() >= 0) {
                    visitor.row(vertex.canonicalValue(), part);
                } else if (visitor != null) {
                    visitor.row(CsvRows.original(vertex.text()), part);
                }
            }
        });
    }

    /** Reads a file as far as its first row, by when its columns are known. */
    private static AssignmentRows head(byte[] start, Separator separator) throws IOException {
        Lines lines = new Lines(new ByteArrayInputStream(start), separator, SplitLines.heap());
        AssignmentRows rows = new AssignmentRows(lines);
        try {
            for (boolean found = false; !found && lines.nextRow(); ) {
                found = rows.read();
            }
        } catch (Refusal reportedByFirstSplit) {
            // It would otherwise be counted once for every split.
        }
        return rows;
    }
}
