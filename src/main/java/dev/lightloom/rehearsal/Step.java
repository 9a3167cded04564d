package dev.lightloom.rehearsal;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One step of a search, or several consecutive ones added up.
 *
 * @param firstDistance the distance from the root of the vertices that send
 * @param lastDistance the same as {@code firstDistance}, unless the search was too long to list each step
 * @param frontierVertices how many vertices send
 * @param messages those that go from one part to another
 * @param seconds the modelled time on each topology, in the order of the request
 */
public record Step(int firstDistance, int lastDistance, long frontierVertices, long messages, List<Double> seconds) {
    /** Steps follow one another, so their times add up. */
    Step then(Step next) {
        return new Step(
                firstDistance,
                next.lastDistance,
                frontierVertices + next.frontierVertices,
                messages + next.messages,
                IntStream.range(0, seconds.size())
                        .mapToObj(design -> seconds.get(design) + next.seconds.get(design))
                        .toList());
    }
}
