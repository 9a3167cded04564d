package dev.lightloom.search.anneal;

import static dev.lightloom.search.anneal.Targets.NONE;
import static dev.lightloom.search.load.Seating.NOBODY;

import dev.lightloom.routing.Placement;
import dev.lightloom.routing.Wiring;
import dev.lightloom.search.load.RowFlows;
import dev.lightloom.search.load.Seating;
import java.util.List;
import java.util.SplittableRandom;

/** Makes random moves on a workbench's rows. A draw that leads nowhere leaves them untouched. */
final class PlacementMoves {
    private final Landscape landscape;
    private final Wiring wiring;
    private final Seating seating;
    private final boolean anySeatCounts;
    private final Placement mate;
    private final Targets targets;
    private final SplittableRandom random;

    PlacementMoves(Workbench bench, Targets targets, Placement mate, SplittableRandom random) {
        this.mate = mate;
        landscape = bench.landscape;
        wiring = bench.wiring;
        seating = bench.seating;
        anySeatCounts = landscape.serverTimeVaries() || bench.loads.tellsServersApart();
        this.targets = targets;
        this.random = random;
    }

    /** Returns whether anything changed. */
    boolean make(Move move) {
        int row = random.nextInt(seating.rows());
        switch (move) {
            case SWAP_ROWS -> moveTo(row, anyOf(landscape.servers));
            case FOLLOW_PARTNER -> followPartner(row);
            case EVACUATE -> evacuate(targets.busyChannel());
            case INHERIT_SEAT -> inherit(row);
            case SWAP_RACKS ->
                swapRacks(switchOf(row), random.nextBoolean() ? targets.anySwitch() : targets.near(switchOf(row), 1));
            default -> throw new IllegalArgumentException(move + " does not move rows");
        }
        return seating.hasTrial();
    }

    private int anyOf(int[] servers) {
        return servers.length == 0 ? NONE : servers[random.nextInt(servers.length)];
    }

    private int switchOf(int row) {
        return seating.attachments().homeSwitch(seating.serverOf(row));
    }

    private int anyRowOn(int server) {
        return seating.rowAt(server, random.nextInt(landscape.seatsPerServer));
    }

    private void moveTo(int row, int server) {
        if (server == NONE || server == seating.serverOf(row)) {
            return;
        }
        if (anySeatCounts || !seating.attachments().alike(server, seating.serverOf(row))) {
            seating.exchange(seating.serverOf(row), row, server, anyRowOn(server));
        }
    }

    private void followPartner(int row) {
        List<RowFlows> flows = landscape.flows();
        int partner = flows.get(random.nextInt(flows.size())).drawPartner(row, random);
        if (landscape.seatsPerServer > 1 && random.nextBoolean()) {
            moveTo(row, seating.serverOf(partner));
        } else {
            moveTo(row, anyOf(landscape.serversAt[targets.near(switchOf(partner), random.nextInt(2))]));
        }
    }

    private void evacuate(int busy) {
        if (busy == NONE) {
            return;
        }
        int server = anyOf(landscape.serversAt[random.nextBoolean() ? wiring.switchOf(busy) : wiring.neighbour(busy)]);
        int row = server == NONE ? NOBODY : anyRowOn(server);
        if (row != NOBODY && random.nextBoolean()) {
            followPartner(row);
        } else if (row != NOBODY) {
            moveTo(row, anyOf(landscape.servers));
        }
    }

    private void inherit(int from) {
        for (int step = 0; step < seating.rows() && !seating.hasTrial(); step++) {
            int row = (from + step) % seating.rows();
            moveTo(row, mate.serverOf(row));
        }
    }

    private void swapRacks(int one, int other) {
        int[] ones = landscape.serversAt[one];
        int[] others = landscape.serversAt[other];
        for (int index = 0; one != other && index < Math.min(ones.length, others.length); index++) {
            for (int seat = 0; seat < landscape.seatsPerServer; seat++) {
                int leaving = seating.rowAt(ones[index], seat);
                int arriving = seating.rowAt(others[index], seat);
                if (leaving != NOBODY || arriving != NOBODY) {
                    seating.exchange(ones[index], leaving, others[index], arriving);
                }
            }
        }
    }
}
