package dev.lightloom.spark;

import java.util.List;

/**
 * What an estimate found. The figures mean what those of the service's partitions do.
 *
 * @param name the matrix's label in the service
 * @param partitioner {@code cyclic}, {@code label-propagation} or {@code table}
 * @param edges without loops, and for files without repeats
 * @param idempotencyKey under which the matrix is posted, at the first attempt or any later
 */
record Summary(
        String name,
        long vertices,
        long edges,
        boolean directed,
        int parts,
        String partitioner,
        long seed,
        double bytesPerEdge,
        long cutEdges,
        long flows,
        double busiestPartBytes,
        double balance,
        List<String> notes,
        String idempotencyKey) {}
