package dev.lightloom.gpu.format;

import dev.lightloom.gpu.Checks;
import dev.lightloom.gpu.Gpu;
import dev.lightloom.gpu.Wording;
import dev.lightloom.refusal.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The GPUs of one host.
 *
 * @param gpus to put into a plan or a pool
 */
public record GpuInventory(List<Gpu> gpus, List<String> warnings) {
    private static final String MODEL = "name|gpu_name";
    private static final String UUID_COLUMN = "uuid|gpu_uuid";
    private static final String MEMORY = "memory[._ ]{0,2}total([_ ]?\\W?mi ?b\\W?)?";

    /**
     * Reads {@code nvidia-smi --query-gpu=... --format=csv}.
     *
     * @param host where the GPUs' rCUDA server runs
     * @param fields the columns, for output without a header
     */
    public static GpuInventory read(byte[] file, @Nullable String host, @Nullable List<String> fields) {
        ToolOutput output = new ToolOutput(file);
        ToolOutput.Table table = output.table(header ->
                        header.column(MODEL) >= 0 || header.column(UUID_COLUMN) >= 0 || header.column(MEMORY) >= 0)
                .or(() -> Optional.ofNullable(fields).map(output::table))
                .orElseThrow(
                        () -> Refusal.unreadable(
                                "No line has a column name, uuid or memory.total. Send the output of"
                                        + " 'nvidia-smi --query-gpu=index,uuid,name,memory.total --format=csv', or list the columns in fields."));
        if (table.rows().isEmpty()) {
            throw Refusal.impossible("The file has a header but no GPU. Run nvidia-smi on the host that has them.");
        }
        Checks.count("The table of GPUs", table.rows(), Gpu.MOST);
        List<Gpu> gpus = new ArrayList<>();
        Set<String> uuids = new HashSet<>();
        Set<Gpu> withoutUuid = new HashSet<>();
        for (ToolOutput.Row row : table.rows()) {
            int width = table.columns().size();
            if (row.cells().size() < width || row.cells().stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
                throw Refusal.unreadable(
                        "Line %d has %s, but there are %d columns. Remove it, or send the output as the tool wrote it.",
                        row.line(), Wording.count(row.cells().size(), "value"), width);
            }
            // With --loop, the tool lists the same GPUs again and again.
            Gpu gpu = gpu(table, row, host, gpus.size());
            if (value(table, row, UUID_COLUMN).map(uuids::add).orElseGet(() -> withoutUuid.add(gpu))) {
                gpus.add(gpu);
            }
        }
        if (host != null && gpus.stream().map(Gpu::index).distinct().count() < gpus.size()) {
            throw Refusal.impossible("Two different GPUs have the same index. Send the output of one host at a time.");
        }
        return new GpuInventory(
                Gpu.named(gpus),
                gpus.stream().allMatch(gpu -> gpu.memoryMib() != null)
                        ? List.of()
                        : List.of(
                                "Without memory.total, a GPU takes no machine that asks for memory. Add it to the query."));
    }

    private static Optional<String> value(ToolOutput.Table table, ToolOutput.Row row, String column) {
        return Optional.of(row.cell(table.column(column)))
                .filter(cell -> !cell.isEmpty() && !cell.equalsIgnoreCase("N/A") && !cell.startsWith("["));
    }

    private static Gpu gpu(ToolOutput.Table table, ToolOutput.Row row, @Nullable String host, int position) {
        Function<String, Optional<String>> value = column -> value(table, row, column);
        int index = value.apply("index")
                .map(text -> (int) ToolOutput.whole(row.line(), "index", text))
                .orElse(position);
        Optional<Integer> memory = value.apply(MEMORY)
                .map(text -> (int) ToolOutput.whole(row.line(), "memory.total", text.replaceFirst("(?i)\\h?MiB$", "")));
        String name = host == null ? value.apply(UUID_COLUMN).orElse("g" + index) : host + "-" + index;
        if (value.apply(MODEL).isEmpty() && value.apply(UUID_COLUMN).isEmpty() && table.column(MODEL) >= 0) {
            throw Refusal.unreadable("Line %d has neither a name nor a uuid, so it is no GPU. Remove it.", row.line());
        }
        Checks.text("Line " + row.line() + ": name", value.apply(MODEL).orElse(null));
        Checks.word("Line " + row.line() + ": uuid", value.apply(UUID_COLUMN).orElse(null));
        return new Gpu(name, value.apply(MODEL).orElse(null), memory.orElse(null), null, null, host, null, index, null);
    }
}
