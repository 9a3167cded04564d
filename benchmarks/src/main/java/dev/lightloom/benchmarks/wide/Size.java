package dev.lightloom.benchmarks.wide;

import java.util.SplittableRandom;

/**
 * One size of input. Everything is made from the seed.
 *
 * @param side the fabric is a torus of side x side switches, with four servers on each
 * @param vertices of the graph, which has five times as many edges
 * @param machines that ask for GPUs, four for each GPU
 */
record Size(String name, int side, int vertices, int machines, long seed) {
    static final int SERVERS_PER_SWITCH = 4;

    static Size small(long seed) {
        return new Size("small", 3, 1_000, 8, seed);
    }

    static Size usual(String name, long seed) {
        return new Size(name, 6, 20_000, 64, seed);
    }

    static Size tenfold(long seed) {
        return new Size("tenfold", 19, 200_000, 640, seed);
    }

    int switches() {
        return side * side;
    }

    int servers() {
        return SERVERS_PER_SWITCH * switches();
    }

    SplittableRandom random() {
        return new SplittableRandom(seed);
    }
}
