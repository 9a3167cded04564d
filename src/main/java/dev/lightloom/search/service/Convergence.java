package dev.lightloom.search.service;

import dev.lightloom.search.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The improvements that a running search has reported, thinned out so that any number of them fits its progress. */
final class Convergence {
    private static final int MOST_POINTS = 100;

    private List<Progress> points;

    Convergence(List<Progress> earlier) {
        points = new ArrayList<>(earlier);
    }

    /** Threads may report out of turn, and a late report is passed over. */
    synchronized void add(Progress progress) {
        Progress last = points.isEmpty() ? null : points.get(points.size() - 1);
        if (last == null
                || (progress.seconds() != last.seconds() && progress.elapsedSeconds() > last.elapsedSeconds())) {
            if (points.size() >= MOST_POINTS) {
                points = new ArrayList<>(IntStream.iterate(0, index -> index < points.size(), index -> index + 2)
                        .mapToObj(points::get)
                        .toList());
            }
            points.add(progress);
        }
    }

    synchronized List<Progress> points() {
        return List.copyOf(points);
    }
}
