package dev.lightloom.partition.multilevel;

import dev.lightloom.graph.Workers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** Makes the next coarser level, with one vertex for each cluster. */
final class Contraction {
    private static final int ARCS_PER_TASK = 1 << 15;

    private final Level fine;
    private final int[] coarseOf;
    private final Members members;
    private final int[] work;
    private final int[] offsets;

    /** The arcs of consecutive coarse vertices, before their place in the level's arrays is known. */
    private record Piece(int first, IntArrayList neighbours, IntArrayList edges, IntArrayList outgoing) {}

    private Contraction(Level fine, int[] coarseOf, int vertices) {
        this.fine = fine;
        this.coarseOf = coarseOf;
        members = Members.of(coarseOf, vertices);
        work = new int[vertices];
        offsets = new int[vertices + 1];
    }

    /** @param clusterOf the member that names each vertex's cluster; it is overwritten with the coarse vertex */
    static Level of(Level fine, int[] clusterOf, Workers workers) {
        int[] numbers = new int[clusterOf.length];
        int vertices = 0;
        for (int vertex = 0; vertex < clusterOf.length; vertex++) {
            numbers[vertex] = vertices;
            vertices += clusterOf[vertex] == vertex ? 1 : 0;
        }
        for (int vertex = 0; vertex < clusterOf.length; vertex++) {
            clusterOf[vertex] = numbers[clusterOf[vertex]];
        }
        return new Contraction(fine, clusterOf, vertices).build(workers);
    }

    private Level build(Workers workers) {
        int tasks = 1 + fine.arcs() / ARCS_PER_TASK;
        List<Piece> pieces = new ArrayList<>();
        workers.fold(
                        tasks,
                        Builder::new,
                        (builder, task) -> builder.add(boundary(task, tasks), boundary(task + 1, tasks)))
                .forEach(builder -> pieces.addAll(builder.pieces));
        for (int vertex = 0; vertex < work.length; vertex++) {
            offsets[vertex + 1] += offsets[vertex];
        }
        int[] neighbours = new int[offsets[work.length]];
        int[] edges = new int[neighbours.length];
        int[] outgoing = new int[fine.directed ? neighbours.length : 0];
        workers.forEach(tasks, task -> {
            Piece piece = pieces.get(task);
            int at = offsets[piece.first()];
            piece.neighbours().getElements(0, neighbours, at, piece.neighbours().size());
            piece.edges().getElements(0, edges, at, piece.edges().size());
            if (fine.directed) {
                piece.outgoing().getElements(0, outgoing, at, piece.outgoing().size());
            }
        });
        return new Level(offsets, neighbours, edges, outgoing, work, fine.directed);
    }

    private int boundary(int task, int tasks) {
        return (int) ((long) work.length * task / tasks);
    }

    /** One thread's pieces and buffers. */
    private final class Builder {
        private final List<Piece> pieces = new ArrayList<>();
        private final Tally tally = new Tally();
        private final IntArrayList neighbours = new IntArrayList();
        private final IntArrayList edges = new IntArrayList();
        private final IntArrayList outgoing = new IntArrayList();

        void add(int first, int end) {
            neighbours.clear();
            edges.clear();
            outgoing.clear();
            for (int coarse = first; coarse < end; coarse++) {
                mergeMembers(coarse);
                offsets[coarse + 1] = tally.size() - 1;
                for (int entry = 1; entry < tally.size(); entry++) {
                    neighbours.add(tally.cluster(entry));
                    edges.add(tally.edges(entry));
                    if (fine.directed) {
                        outgoing.add(tally.outgoing(entry));
                    }
                }
            }
            pieces.add(new Piece(first, neighbours.clone(), edges.clone(), outgoing.clone()));
        }

        /** The tally's first entry is the cluster itself: counting its inner edges is quicker than skipping them. */
        private void mergeMembers(int coarse) {
            int arcs = 0;
            for (int index = members.first(coarse); index < members.first(coarse + 1); index++) {
                int vertex = members.at(index);
                arcs += fine.offsets[vertex + 1] - fine.offsets[vertex];
                work[coarse] += fine.work[vertex];
            }
            tally.reset(Math.min(arcs + 1, work.length));
            tally.add(coarse, 0, 0);
            for (int index = members.first(coarse); index < members.first(coarse + 1); index++) {
                int vertex = members.at(index);
                for (int arc = fine.offsets[vertex]; arc < fine.offsets[vertex + 1]; arc++) {
                    tally.add(coarseOf[fine.neighbours[arc]], fine.edges(arc), fine.directed ? fine.outgoing(arc) : 0);
                }
            }
        }
    }
}
