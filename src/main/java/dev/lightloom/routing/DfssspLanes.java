package dev.lightloom.routing;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BooleanSupplier;

/**
 * OpenSM's way of giving DFSSSP's paths their lanes. All start in the first lane. A depth-first search finds a cycle of
 * turns, and the paths over its least used turn move to the next lane, until none is left; then comes the next lane.
 * Which cycle is found first decides the count, so every order here is OpenSM's.
 *
 * <p>A path is known by its entry in the table, and stands for all adapters of its source switch. OpenSM
 * leaves out the paths that start at a switch itself.
 */
final class DfssspLanes {
    /** Each turn of each path takes four bytes here, and four for each adapter of its source switch in OpenSM. */
    static final long MOST_TURNS = 100_000_000;

    private static final int NONE = -1;
    private static final byte UNSEEN = 0;
    private static final byte OPEN = 1;
    private static final byte DONE = 2;

    private final DfssspEngine engine;
    private final Wiring wiring;
    private final Turns turns;
    private final int[] switchLids;

    /**
     * @param engine refilled
     * @param switchLids any numbers in the order of the switches' LIDs
     */
    DfssspLanes(DfssspEngine engine, int[] switchLids) {
        this.engine = engine;
        this.switchLids = switchLids;
        wiring = engine.wiring;
        turns = new Turns(wiring);
    }

    /** The lanes needed, or {@code limit + 1} if they are more, or if the paths are too many and too long to tell. */
    int count(int limit, BooleanSupplier giveUp) {
        IntArrayList paths = allPaths();
        if (turnsOn(paths) > MOST_TURNS) {
            return limit + 1;
        }
        for (int lanes = 1; lanes <= limit && !giveUp.getAsBoolean(); lanes++) {
            paths = new Lane(paths).breakCycles(giveUp);
            if (paths.isEmpty() && !giveUp.getAsBoolean()) {
                return lanes;
            }
        }
        return limit + 1;
    }

    private IntArrayList allPaths() {
        Destinations destinations = engine.destinations;
        int[] sources = destinations.switchesByAdapters();
        IntArrayList paths = new IntArrayList();
        for (int destination : destinations.inRoutingOrder()) {
            for (int source : sources) {
                if (adaptersOn(source) > 0 && source != destinations.switchOf(destination)) {
                    paths.add(destination * engine.switches + source);
                }
            }
        }
        return paths;
    }

    private long turnsOn(IntArrayList paths) {
        long count = 0;
        for (int index = 0; index < paths.size() && count <= MOST_TURNS; index++) {
            int path = paths.getInt(index);
            int row = path - path % engine.switches;
            for (int onto = next(row, engine.table[path]); onto != Routes.ARRIVED; onto = next(row, onto)) {
                count++;
            }
        }
        return count;
    }

    private int next(int row, int channel) {
        return engine.table[row + wiring.neighbour(channel)];
    }

    private int adaptersOn(int switchIndex) {
        return engine.destinations.adaptersOn(switchIndex);
    }

    /** One lane's graph of turns. */
    private final class Lane {
        private final IntArrayList paths;

        /** For each channel, in the block of its peer, those that follow it in the order in which they first did. */
        private final int[] successors = new int[turns.count()];

        private final int[] successorCount = new int[wiring.channels()];

        /** The adapters' paths that still use each turn. A turn stays in the graph when they have all left. */
        private final int[] usage = new int[turns.count()];

        /** Each turn's paths, as positions in {@link #paths}, lie from its {@code firstUser} to the next turn's. */
        private final int[] firstUser = new int[turns.count() + 1];

        private final int[] users;
        private final IntArrayList channelsMet = new IntArrayList();
        private final byte[] state = new byte[wiring.channels()];
        private final int[] cameFrom = new int[wiring.channels()];
        private final BitSet gone = new BitSet();
        private final IntArrayList moved = new IntArrayList();

        Lane(IntArrayList paths) {
            this.paths = paths;
            boolean[] met = new boolean[wiring.channels()];
            for (int index = 0; index < paths.size(); index++) {
                enter(paths.getInt(index), met);
            }
            for (int turn = 0; turn < turns.count(); turn++) {
                firstUser[turn + 1] += firstUser[turn];
            }
            users = new int[firstUser[turns.count()]];
            for (int index = paths.size() - 1; index >= 0; index--) {
                int path = paths.getInt(index);
                int row = path - path % engine.switches;
                for (int from = engine.table[path], onto; (onto = next(row, from)) != Routes.ARRIVED; from = onto) {
                    users[--firstUser[turns.of(from, onto)]] = index;
                }
            }
            Arrays.fill(cameFrom, NONE);
        }

        private void enter(int path, boolean[] met) {
            int source = path % engine.switches;
            for (int from = engine.table[path], onto; from != Routes.ARRIVED; from = onto) {
                if (!met[from]) {
                    met[from] = true;
                    channelsMet.add(from);
                }
                onto = next(path - source, from);
                if (onto != Routes.ARRIVED) {
                    int turn = turns.of(from, onto);
                    if (firstUser[turn]++ == 0) {
                        successors[listOf(from) + successorCount[from]++] = onto;
                    }
                    usage[turn] += adaptersOn(source);
                }
            }
        }

        private int listOf(int channel) {
            return turns.block(wiring.peer(channel));
        }

        /** Returns the paths that had to leave, in the order in which they did. */
        IntArrayList breakCycles(BooleanSupplier giveUp) {
            int[] roots = rootOrder();
            int root = 0;
            while (root < roots.length && !giveUp.getAsBoolean()) {
                if (state[roots[root]] == UNSEEN) {
                    search(roots[root], giveUp);
                } else {
                    root++;
                }
            }
            return moved;
        }

        private void search(int root, BooleanSupplier giveUp) {
            int channel = root;
            while (channel != NONE) {
                state[channel] = OPEN;
                int onto = firstUnfinished(channel);
                if (onto == NONE) {
                    // A channel on a broken cycle remembers where it was reached from, even as a later root.
                    state[channel] = DONE;
                    onto = cameFrom[channel];
                    cameFrom[channel] = NONE;
                } else if (state[onto] == UNSEEN) {
                    cameFrom[onto] = channel;
                } else if (giveUp.getAsBoolean()) {
                    return;
                } else {
                    breakCycle(onto);
                }
                channel = onto;
            }
        }

        private int firstUnfinished(int channel) {
            int list = listOf(channel);
            for (int index = list; index < list + successorCount[channel]; index++) {
                if (state[successors[index]] != DONE) {
                    return successors[index];
                }
            }
            return NONE;
        }

        private void breakCycle(int start) {
            int weakest = start;
            int least = Integer.MAX_VALUE;
            int channel = start;
            do {
                int onto = firstUnfinished(channel);
                if (usage[turns.of(channel, onto)] < least) {
                    least = usage[turns.of(channel, onto)];
                    weakest = channel;
                }
                state[channel] = UNSEEN;
                channel = onto;
            } while (channel != start);
            cut(weakest, firstUnfinished(weakest));
        }

        private void cut(int from, int onto) {
            int index = listOf(from);
            int last = index + --successorCount[from];
            while (successors[index] != onto) {
                index++;
            }
            System.arraycopy(successors, index + 1, successors, index, last - index);
            int turn = turns.of(from, onto);
            for (int user = firstUser[turn]; user < firstUser[turn + 1]; user++) {
                if (!gone.get(users[user])) {
                    gone.set(users[user]);
                    leave(paths.getInt(users[user]));
                }
            }
        }

        private void leave(int path) {
            moved.add(path);
            int source = path % engine.switches;
            int row = path - source;
            for (int from = engine.table[path], onto; (onto = next(row, from)) != Routes.ARRIVED; from = onto) {
                usage[turns.of(from, onto)] -= adaptersOn(source);
            }
        }

        /** OpenSM keeps the channels in an unbalanced search tree, by LID and port, and takes roots in preorder. */
        private int[] rootOrder() {
            int[] children = new int[2 * wiring.channels() + 1];
            int top = children.length - 1;
            Arrays.fill(children, NONE);
            for (int channel : channelsMet.toIntArray()) {
                int place = top;
                while (children[place] != NONE) {
                    place = 2 * children[place] + (keyOf(channel) < keyOf(children[place]) ? 0 : 1);
                }
                children[place] = channel;
            }
            IntArrayList order = new IntArrayList();
            IntArrayList pending = IntArrayList.of(children[top]);
            while (!pending.isEmpty()) {
                int channel = pending.popInt();
                if (channel != NONE) {
                    order.add(channel);
                    pending.push(children[2 * channel + 1]);
                    pending.push(children[2 * channel]);
                }
            }
            return order.toIntArray();
        }

        private long keyOf(int channel) {
            return (long) switchLids[wiring.switchOf(channel)] << Integer.SIZE | channel;
        }
    }
}
