package dev.lightloom.spark.input;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.is_valid_utf8;
import static org.apache.spark.sql.functions.not;
import static org.apache.spark.sql.functions.octet_length;

import dev.lightloom.graph.format.VertexSpelling;
import dev.lightloom.refusal.Refusal;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.DataFrameReader;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.execution.datasources.DataSource;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StringType;
import org.jspecify.annotations.Nullable;

/** A Parquet table with vertices in some of its columns. */
record ParquetTable(String location, Dataset<Row> rows) {
    static final Column FILE = col("_metadata.file_path");
    static final Column ROW = col("_metadata.row_index");

    private static final Set<DataType> WHOLE_NUMBERS =
            Set.of(DataTypes.ByteType, DataTypes.ShortType, DataTypes.IntegerType, DataTypes.LongType);
    private static final int LONGEST_EXAMPLE = 120;

    /** Spark gets the files themselves: given folders, it passes over some layouts of subfolders without a word. */
    static ParquetTable of(InputFiles files) {
        DataFrameReader reader = files.spark().read().option(DataSource.GLOB_PATHS_KEY(), false);
        files.partitionedRoot().ifPresent(root -> reader.option("basePath", root.toString()));
        return new ParquetTable(files.location(), reader.parquet(files.paths()));
    }

    List<String> columnNames() {
        return List.of(rows.columns());
    }

    Column column(String name) {
        if (columnNames().stream().noneMatch(name::equalsIgnoreCase)) {
            throw Refusal.impossible("%s has no column \"%s\". Its columns are %s.", location, name, columnNames());
        }
        return rows.col("`" + name.replace("`", "``") + "`");
    }

    /** Whether the column holds whole numbers, and not names. Any other type is refused. */
    boolean holdsNumbers(String name) {
        DataType type = rows.select(column(name)).schema().fields()[0].dataType();
        boolean spelled = type instanceof StringType || (type instanceof DecimalType decimal && decimal.scale() == 0);
        if (!spelled && !WHOLE_NUMBERS.contains(type)) {
            throw Refusal.impossible(
                    "The column \"%s\" of %s holds %s. Cast it to whole numbers or to strings.",
                    name, location, type.simpleString());
        }
        return !spelled;
    }

    /** Whether a row's cell is no vertex. For numbers, Parquet's statistics answer that without a row being read. */
    Column lacksVertex(String name) {
        Column text = column(name).cast(DataTypes.StringType);
        return holdsNumbers(name)
                ? column(name).isNull()
                : text.isNull()
                        .or(not(octet_length(text).between(1, VertexSpelling.LONGEST_NAME)))
                        .or(not(is_valid_utf8(text)))
                        .or(text.rlike("\\p{Cc}"));
    }

    /** Refuses the rows that meet a condition, and shows two of their columns. */
    void refuse(Column condition, String first, String second, String what) {
        Dataset<Row> malformed = rows.filter(condition).select(FILE, ROW, column(first), column(second));
        long count = malformed.count();
        if (count > 0) {
            List<String> examples = malformed.takeAsList(Faults.MOST_EXAMPLES).stream()
                    .map(row -> String.format(
                            Locale.ROOT,
                            "Row %d of %s has %s %s and %s %s.",
                            row.getLong(1) + 1,
                            row.get(0),
                            first,
                            shown(row.get(2)),
                            second,
                            shown(row.get(3))))
                    .toList();
            new Faults(count, examples).refuseAny(what);
        }
    }

    private static String shown(@Nullable Object cell) {
        return cell instanceof String text
                ? '"' + StringUtils.abbreviate(text, LONGEST_EXAMPLE) + '"'
                : String.valueOf(cell);
    }

    /** Spark's own rows, which it reuses: turning each into a {@link Row} would take longer than all else. */
    <V> JavaRDD<Piece<V>> pieces(List<Column> columns, RowReader<V> reader) {
        return rows.select(columns.toArray(Column[]::new))
                .queryExecution()
                .toRdd()
                .toJavaRDD()
                .mapPartitions(stored -> {
                    Piece<V> piece = visitor -> () -> {
                        for (int row = 0; row < Piece.STEP_ROWS && stored.hasNext(); row++) {
                            reader.read(stored.next(), visitor);
                        }
                        return stored.hasNext();
                    };
                    return List.of(piece).iterator();
                });
    }

    @FunctionalInterface
    interface RowReader<V> extends Serializable {
        void read(InternalRow row, V visitor);
    }
}
