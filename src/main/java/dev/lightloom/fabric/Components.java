package dev.lightloom.fabric;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Which switches can reach each other, as links are added: a union-find structure. */
public final class Components {
    private final int[] parent;
    private final int[] size;
    private int count;

    public Components(int switches) {
        parent = IntStream.range(0, switches).toArray();
        size = new int[switches];
        Arrays.fill(size, 1);
        count = switches;
    }

    public static Components of(int switches, Iterable<Link> links) {
        Components components = new Components(switches);
        links.forEach(components::join);
        return components;
    }

    /** Returns whether the link joined two groups that were apart. */
    public boolean join(Link link) {
        return join(link.a().switchIndex(), link.b().switchIndex());
    }

    public boolean join(int one, int other) {
        int a = groupOf(one);
        int b = groupOf(other);
        if (a == b) {
            return false;
        }
        parent[Math.max(a, b)] = Math.min(a, b);
        size[Math.min(a, b)] = size[a] + size[b];
        count--;
        return true;
    }

    /** The lowest switch that this one can reach. */
    public int groupOf(int switchIndex) {
        int at = switchIndex;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    /** How many switches this one can reach, itself included. */
    public int sizeOf(int switchIndex) {
        return size[groupOf(switchIndex)];
    }

    public int count() {
        return count;
    }

    /** The lowest switch that cannot reach switch 0, when there is more than one group. */
    public int firstApart() {
        return IntStream.range(0, parent.length)
                .filter(s -> groupOf(s) != 0)
                .findFirst()
                .orElseThrow();
    }
}
