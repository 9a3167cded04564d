package dev.lightloom.traffic.format;

import dev.lightloom.refusal.HeapBudget;
import dev.lightloom.refusal.Refusal;
import dev.lightloom.traffic.TrafficMatrix;

/** Builds a matrix within the limits on endpoints and on the heap. */
final class Flows {
    private static final int CLAIM_STEP = 1 << 12;

    private final TrafficMatrix.Builder builder = TrafficMatrix.builder();
    private final HeapBudget.Claim heap;
    private long claimedFlows;
    private int endpoints;

    Flows(HeapBudget.Claim heap) {
        this.heap = heap;
    }

    /** Refuses an endpoint's number, counted from 0, if it is past the limit. */
    static int endpoint(double number, long line) {
        if (number >= TrafficFile.MOST_ENDPOINTS) {
            throw Refusal.tooLarge(
                    "Line %d takes the matrix to %,.0f endpoints, and the most is %,d. Are they numbered from 0?",
                    line, number + 1, TrafficFile.MOST_ENDPOINTS);
        }
        return (int) number;
    }

    /** Both endpoints count from now on, even if nothing flows. */
    void add(int source, int target, double bytes) {
        int needed = Math.max(source, target) + 1;
        if (needed > endpoints) {
            heap.add(TrafficMatrix.heapBytes(needed - endpoints, 0));
            endpoints = needed;
        }
        if (builder.add(source, target, bytes).flowsHeld() > claimedFlows) {
            heap.add(TrafficMatrix.heapBytes(0, CLAIM_STEP));
            claimedFlows += CLAIM_STEP;
        }
    }

    TrafficMatrix matrix() {
        return builder.build(endpoints);
    }
}
