package dev.lightloom.rehearsal;

import dev.lightloom.graph.Adjacency;
import dev.lightloom.traffic.TrafficMatrix;
import java.util.Arrays;
import java.util.BitSet;

/**
 * A level-synchronous, top-down search, as in Graph500's simple MPI code. In each step every vertex of the frontier
 * sends a message along each of its edges: its owner cannot know which neighbours in other parts were reached already.
 *
 * <p>The parts take turns, so a step's traffic comes out row by row and needs no table of all pairs of parts.
 */
final class BreadthFirstSearch {
    private static final int NONE = -1;

    private final Adjacency graph;
    private final int[] partOf;
    private final double bytesPerEdge;
    private final BitSet reached;

    // The frontier, as a linked list for each part that has some of it.
    private final BitSet frontierParts = new BitSet();
    private final int[] firstInPart;
    private final int[] nextInPart;
    private int frontier;

    // What the part whose turn it is has sent to each other, and to which it has sent any.
    private final int[] sent;
    private final BitSet receivers = new BitSet();

    /**
     * What one step sends.
     *
     * @param messages those that go from one part to another
     * @param flows not yet a matrix, which is not worth making for the many steps of a chain that stay within a part
     */
    record Sending(long messages, TrafficMatrix.Builder flows) {}

    BreadthFirstSearch(Adjacency graph, int[] partOf, int parts, double bytesPerEdge, int root) {
        this.graph = graph;
        this.partOf = partOf;
        this.bytesPerEdge = bytesPerEdge;
        reached = new BitSet(graph.vertices());
        firstInPart = new int[parts];
        nextInPart = new int[graph.vertices()];
        sent = new int[parts];
        Arrays.fill(firstInPart, NONE);
        reach(root);
    }

    /** The vertices that send in the next step; none once the search is over. */
    int frontier() {
        return frontier;
    }

    int reachedVertices() {
        return reached.cardinality();
    }

    Sending step() {
        int[] senders = frontierParts.stream().toArray();
        int[] firstVertices = new int[senders.length];
        for (int turn = 0; turn < senders.length; turn++) {
            firstVertices[turn] = firstInPart[senders[turn]];
            firstInPart[senders[turn]] = NONE;
        }
        frontierParts.clear();
        frontier = 0;
        TrafficMatrix.Builder flows = TrafficMatrix.builder();
        long messages = 0;
        for (int turn = 0; turn < senders.length; turn++) {
            int part = senders[turn];
            for (int vertex = firstVertices[turn]; vertex != NONE; vertex = nextInPart[vertex]) {
                send(vertex);
            }
            for (int other = receivers.nextSetBit(0); other >= 0; other = receivers.nextSetBit(other + 1)) {
                messages += other == part ? 0 : sent[other];
                flows.add(part, other, sent[other] * bytesPerEdge);
                sent[other] = 0;
            }
            receivers.clear();
        }
        return new Sending(messages, flows);
    }

    private void send(int vertex) {
        int[] neighbours = graph.neighbours();
        for (int arc = graph.offsets()[vertex]; arc < graph.sendEnd(vertex); arc++) {
            int part = partOf[neighbours[arc]];
            sent[part]++;
            receivers.set(part);
            reach(neighbours[arc]);
        }
    }

    private void reach(int vertex) {
        if (!reached.get(vertex)) {
            reached.set(vertex);
            nextInPart[vertex] = firstInPart[partOf[vertex]];
            firstInPart[partOf[vertex]] = vertex;
            frontierParts.set(partOf[vertex]);
            frontier++;
        }
    }
}
