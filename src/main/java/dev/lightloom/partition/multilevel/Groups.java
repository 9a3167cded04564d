package dev.lightloom.partition.multilevel;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Parts in groups, where all traffic into and out of a group shares one full-duplex way: the cables of a server, or
 * the uplinks of a switch. Traffic within a group is free.
 */
public final class Groups extends CableModel {
    /** So many parts of a group are looked up sooner than a vertex's neighbours are sorted into groups. */
    private static final int FEW_PARTS = 8;

    private final int[] groupOf;
    private final Members members;
    private final Way[] ways;

    /**
     * A group's way to the others.
     *
     * @param timePerMessage in any unit that the whole network shares
     * @param backgroundOut the time that other jobs' outgoing traffic takes
     */
    public record Way(double timePerMessage, double backgroundOut, double backgroundIn) {
        double load(long sent, long received) {
            double out = backgroundOut + timePerMessage * sent;
            double in = backgroundIn + timePerMessage * received;
            return out > in ? out : in;
        }
    }

    /** Part p takes the way at position {@code groupOf[p]}. */
    public Groups(int[] groupOf, List<Way> ways) {
        this.groupOf = groupOf.clone();
        this.members = Members.of(groupOf, ways.size());
        this.ways = ways.toArray(Way[]::new);
    }

    /** Consecutive parts in groups of one size, with nothing else on their ways. */
    public static Groups inBlocks(int parts, int partsPerGroup, double timePerMessage) {
        return new Groups(
                IntStream.range(0, parts).map(part -> part / partsPerGroup).toArray(),
                Collections.nCopies((parts - 1) / partsPerGroup + 1, new Way(timePerMessage, 0, 0)));
    }

    int parts() {
        return groupOf.length;
    }

    int groupOf(int part) {
        return groupOf[part];
    }

    private int edgesWith(int group, Neighbourhood around) {
        int edges = 0;
        int first = members.first(group);
        int end = members.first(group + 1);
        if (end - first <= FEW_PARTS) {
            for (int index = first; index < end; index++) {
                edges += around.edgesWith(members.at(index));
            }
        } else {
            for (int index = 0; index < around.size(); index++) {
                edges += groupOf[around.part(index)] == group ? around.edgesWith(around.part(index)) : 0;
            }
        }
        return edges;
    }

    @Override
    Cables idleCables() {
        return new GroupCables();
    }

    /** A move changes only the two groups that it is between: to any other, the vertex stays an outsider. */
    private final class GroupCables extends Cables {
        private final long[] sent = new long[ways.length];
        private final long[] received = new long[ways.length];

        // The move that was tried last. Each change is to the messages of the group that the vertex leaves or joins.
        private int left;
        private int joined;
        private long leftSent;
        private long leftReceived;
        private long joinedSent;
        private long joinedReceived;

        GroupCables() {
            super(ways.length);
            for (int group = 0; group < ways.length; group++) {
                add(group, 0, 0);
            }
        }

        @Override
        void count(Neighbourhood around, int part) {
            for (int index = 0; index < around.size(); index++) {
                int other = around.part(index);
                if (groupOf[other] != groupOf[part]) {
                    add(groupOf[part], around.sentTo(other), around.receivedFrom(other));
                }
            }
        }

        @Override
        double tryMove(Neighbourhood around, int from, int to, double allowance) {
            left = groupOf[from];
            joined = groupOf[to];
            if (left == joined) {
                return 0;
            }
            int withLeft = edgesWith(left, around);
            int withJoined = edgesWith(joined, around);
            leftSent = around.messagesOn(withLeft) - around.sent();
            leftReceived = around.messagesOn(withLeft) - around.received();
            joinedSent = around.sent() - around.messagesOn(withJoined);
            joinedReceived = around.received() - around.messagesOn(withJoined);
            return strainChange(left, loadWith(left, leftSent, leftReceived))
                    + strainChange(joined, loadWith(joined, joinedSent, joinedReceived));
        }

        @Override
        void commit() {
            if (left != joined) {
                add(left, leftSent, leftReceived);
                add(joined, joinedSent, joinedReceived);
            }
        }

        @Override
        double background(int group) {
            return ways[group].load(0, 0);
        }

        private double loadWith(int group, long moreSent, long moreReceived) {
            return ways[group].load(sent[group] + moreSent, received[group] + moreReceived);
        }

        private void add(int group, long moreSent, long moreReceived) {
            loads[group] = loadWith(group, moreSent, moreReceived);
            sent[group] += moreSent;
            received[group] += moreReceived;
        }
    }
}
