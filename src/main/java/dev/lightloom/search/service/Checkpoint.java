package dev.lightloom.search.service;

import dev.lightloom.fabric.Link;
import dev.lightloom.fabric.Topology;
import dev.lightloom.partition.Assignment;
import dev.lightloom.partition.ExplicitAssignment;
import dev.lightloom.routing.Design;
import dev.lightloom.routing.Placement;
import dev.lightloom.routing.TunedTables;
import dev.lightloom.search.Problem;
import dev.lightloom.search.Progress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A search's best design so far, and the work that went into it.
 *
 * @param tables present under {@code tuned}
 * @param partOf present if a graph's vertices may move: two bytes for each, which hold any part's number
 */
record Checkpoint(
        double elapsedSeconds,
        long evaluations,
        List<Progress> history,
        List<Link> links,
        List<Integer> placement,
        @Nullable Tables tables,
        @Nullable ByteBuffer partOf) {

    record Tables(ByteBuffer ports, ByteBuffer lanes) {}

    static Checkpoint of(Progress progress, List<Progress> history, Design best, @Nullable Assignment assignment) {
        TunedTables tables = best.tables();
        return new Checkpoint(
                progress.elapsedSeconds(),
                progress.evaluations(),
                history,
                best.topology().links(),
                Arrays.stream(best.placement().toArray()).boxed().toList(),
                tables == null ? null : new Tables(ByteBuffer.wrap(tables.ports()), ByteBuffer.wrap(tables.lanes())),
                assignment == null ? null : packed(assignment));
    }

    private static ByteBuffer packed(Assignment assignment) {
        ByteBuffer parts = ByteBuffer.allocate(Math.toIntExact(Character.BYTES * assignment.vertices()));
        for (long vertex = 0; parts.hasRemaining(); vertex++) {
            parts.putChar((char) assignment.partOf(vertex));
        }
        return parts.flip();
    }

    Design design(Problem problem) {
        return new Design(
                new Topology(problem.cluster(), links),
                problem.routing(),
                new Placement(placement.stream().mapToInt(Integer::intValue).toArray()),
                tables == null ? null : new TunedTables(bytes(tables.ports()), bytes(tables.lanes())));
    }

    private static byte[] bytes(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(0, bytes);
        return bytes;
    }

    Optional<Assignment> assignment() {
        return Optional.ofNullable(partOf).map(packed -> {
            int[] parts = new int[packed.remaining() / Character.BYTES];
            Arrays.setAll(parts, vertex -> packed.getChar(Character.BYTES * vertex));
            return new ExplicitAssignment(parts, placement.size());
        });
    }
}
