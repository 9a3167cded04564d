package dev.lightloom.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A search's improvements, thinned out so that any number of them stays small. Thread-safe. */
public final class History {
    private static final int MOST_POINTS = 100;

    private final List<Progress> points;

    public History(List<Progress> earlier) {
        points = new ArrayList<>(earlier);
    }

    public synchronized void add(Progress point) {
        if (points.size() >= MOST_POINTS) {
            // Drops every second point, and keeps the first.
            for (int index = 1; index < points.size(); index++) {
                points.remove(index);
            }
        }
        points.add(point);
    }

    /** For reports that repeat themselves, and that threads may make out of turn. */
    public synchronized void addIfNews(Progress point) {
        if (last().map(last -> point.seconds() != last.seconds() && point.elapsedSeconds() > last.elapsedSeconds())
                .orElse(true)) {
            add(point);
        }
    }

    public synchronized Optional<Progress> last() {
        return points.isEmpty() ? Optional.empty() : Optional.of(points.get(points.size() - 1));
    }

    public synchronized List<Progress> points() {
        return List.copyOf(points);
    }
}
