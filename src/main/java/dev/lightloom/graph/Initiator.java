package dev.lightloom.graph;

import dev.lightloom.refusal.Refusal;
import java.io.Serializable;
import java.util.List;

/**
 * The 2x2 matrix {@code [[a, b], [c, d]]} of a Kronecker graph. Its weights are relative: at every level an edge falls
 * in each quarter of the adjacency matrix with that quarter's share of their sum.
 */
public record Initiator(double a, double b, double c, double d) implements Serializable {
    public static final Initiator GRAPH500 = new Initiator(0.57, 0.19, 0.19, 0.05);

    public Initiator {
        double sum = a + b + c + d;
        if (a < 0 || b < 0 || c < 0 || d < 0 || sum == 0 || !Double.isFinite(sum)) {
            throw Refusal.impossible(
                    "initiator is [[%s, %s], [%s, %s]], but its weights must be finite, not negative and not all 0.",
                    a, b, c, d);
        }
    }

    public List<List<Double>> rows() {
        return List.of(List.of(a, b), List.of(c, d));
    }

    public double sum() {
        return a + b + c + d;
    }

    double share(int row, int column) {
        return (row == 0 ? (column == 0 ? a : b) : (column == 0 ? c : d)) / sum();
    }
}
