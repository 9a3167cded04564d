package dev.lightloom.exchange.picture;

import dev.lightloom.fabric.Switch;
import dev.lightloom.fabric.Topology;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where the SVG export puts a topology's switches, for clients that draw it themselves.
 *
 * @param shape tiers for a tree of leaves and spines, and a ring for anything else
 * @param switches in the cluster's order
 */
public record Drawing(Shape shape, List<DrawnSwitch> switches) {
    /** How the switches stand. */
    public enum Shape {
        RING,
        TIERS
    }

    /**
     * A switch's place.
     *
     * @param name the switch's name
     * @param x pixels to the right of the picture's centre
     * @param y pixels below it
     * @param labelDegrees the direction in which there is room for its name, clockwise from the right
     */
    public record DrawnSwitch(String name, double x, double y, double labelDegrees) {}

    public static Drawing of(Topology topology) {
        Arrangement arrangement = Arrangement.of(topology, 0);
        List<Switch> switches = topology.cluster().switches();
        return new Drawing(
                arrangement instanceof Ring ? Shape.RING : Shape.TIERS,
                IntStream.range(0, switches.size())
                        .mapToObj(index -> new DrawnSwitch(
                                switches.get(index).name(),
                                arrangement.place(index).x() - arrangement.width() / 2,
                                arrangement.place(index).y() - arrangement.height() / 2,
                                arrangement.labelAngle(index)))
                        .toList());
    }
}
