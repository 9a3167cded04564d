package dev.lightloom.routing.format;

import dev.lightloom.fabric.Adapter;
import dev.lightloom.fabric.Cluster;
import dev.lightloom.fabric.Switch;
import dev.lightloom.routing.Routes;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.IntFunction;

/** Routes by switch name and then adapter name. Entries are computed as they are read, since there can be millions. */
public final class RouteTables {
    private RouteTables() {}

    private interface Cell<V> {
        V at(int switchIndex, int adapter);
    }

    public static Map<String, Map<String, List<Integer>>> ports(Routes routes) {
        return table(routes.wiring().cluster(), routes::ports);
    }

    public static Map<String, Map<String, Integer>> lanes(Routes routes) {
        return table(routes.wiring().cluster(), routes::lane);
    }

    private static <V> Map<String, Map<String, V>> table(Cluster cluster, Cell<V> entry) {
        List<String> adapters = cluster.adapters().stream().map(Adapter::name).toList();
        return computed(
                cluster.switches().stream().map(Switch::name).toList(),
                switchIndex -> computed(adapters, adapter -> entry.at(switchIndex, adapter)));
    }

    private static <V> Map<String, V> computed(List<String> keys, IntFunction<V> value) {
        return new AbstractMap<>() {
            @Override
            public Set<Entry<String, V>> entrySet() {
                return new AbstractSet<>() {
                    @Override
                    public Iterator<Entry<String, V>> iterator() {
                        return new Iterator<>() {
                            private int index;

                            @Override
                            public boolean hasNext() {
                                return index < keys.size();
                            }

                            @Override
                            public Entry<String, V> next() {
                                if (!hasNext()) {
                                    throw new NoSuchElementException();
                                }
                                return Map.entry(keys.get(index), value.apply(index++));
                            }
                        };
                    }

                    @Override
                    public int size() {
                        return keys.size();
                    }
                };
            }
        };
    }
}
