package dev.lightloom.search.anneal;

import dev.lightloom.routing.Cost;
import dev.lightloom.routing.Wiring;
import dev.lightloom.search.load.Recabling;
import dev.lightloom.search.load.Seating;

/**
 * The smooth stand-in that annealing minimises. The busiest link's time is flat almost everywhere, so this is a high
 * norm of all links' times instead. It is scaled to equal the true objective at the last {@link #calibrate}.
 */
final class Energy {
    /** Where server cables set the time, the fabric's time still counts so much. */
    private static final double SECOND_GOAL = 0.25;

    /** What one changed cable is worth when it only breaks ties, as a share of the time over all cables. */
    private static final double TIE_BREAK = 0.002;

    private final Landscape landscape;
    private final Recabling recabling;
    private final Seating seating;
    private final Wiring wiring;

    private final double[] channelSecondsPerByte;
    private final double[] serverSecondsPerByte;

    /** The norm is the (2^squarings)-norm, from the 2-norm to the 128-norm. */
    private int squarings;

    // Times are divided by these before they are raised, which keeps their powers in range.
    private double fabricUnit;
    private double serverUnit;

    // The maximum over the norm.
    private double fabricRatio;
    private double serverRatio;

    private final double steadyServerSeconds;
    private double keptServer;
    private double trialServer;

    Energy(Landscape landscape, Recabling recabling, Seating seating) {
        this.landscape = landscape;
        this.recabling = recabling;
        this.seating = seating;
        wiring = recabling.wiring();
        channelSecondsPerByte = new double[wiring.channels()];
        serverSecondsPerByte = new double[seating.serverBytes()[0].length];
        for (int cable = 0; cable < serverSecondsPerByte.length; cable++) {
            serverSecondsPerByte[cable] = seating.attachments().secondsPerByte(cable / 2);
        }
        steadyServerSeconds = maximum(seating.serverBytes(), serverSecondsPerByte);
    }

    void followAllCables() {
        for (int channel = 0; channel < wiring.channels(); channel++) {
            follow(channel);
        }
    }

    void followTouchedCables() {
        for (int index = 0; index < recabling.touchedCount(); index++) {
            follow(recabling.touched(index));
        }
    }

    private void follow(int channel) {
        channelSecondsPerByte[channel] = Cost.secondsOnCable(1, wiring.gbps(channel));
    }

    /** Returns the energy of the kept design under the new scale. */
    double calibrate(double[][] loads, int newSquarings) {
        squarings = newSquarings;
        fabricUnit = Math.max(fabricSeconds(loads), Double.MIN_NORMAL);
        serverUnit = Math.max(serverSeconds(), Double.MIN_NORMAL);
        fabricRatio = ratio(fabricUnit, norm(loads, channelSecondsPerByte, fabricUnit));
        serverRatio = ratio(serverUnit, norm(seating.serverBytes(), serverSecondsPerByte, serverUnit));
        keptServer = serverUnit;
        return of(loads);
    }

    /** The energy of the kept design on a scale that is the same for all designs. It ends the calibration. */
    double uncalibrated(double[][] loads, int newSquarings) {
        calibrate(loads, newSquarings);
        fabricRatio = 1;
        keptServer = landscape.serverTimeVaries() ? keptServer / serverRatio : keptServer;
        return of(loads);
    }

    private static double ratio(double maximum, double norm) {
        return norm > 0 ? maximum / norm : 1;
    }

    /** The energy of the design on trial. */
    double of(double[][] loads) {
        double fabric = fabricRatio * norm(loads, channelSecondsPerByte, fabricUnit);
        Objective objective = landscape.objective();
        trialServer = landscape.serverTimeVaries() && seating.hasTrial()
                ? serverRatio * norm(seating.serverBytes(), serverSecondsPerByte, serverUnit)
                : keptServer;
        if (objective.countsRewiring()) {
            // Without the login, whose cost would be a wall around the start.
            double rewiring =
                    objective.rewiringShare(recabling.added() + 1, recabling.removed()) - objective.rewiringShare(1, 0);
            return Math.max(fabric, trialServer) + TIE_BREAK * fabric + rewiring;
        }
        double time = landscape.serverTimeVaries() ? Math.max(fabric, trialServer) + SECOND_GOAL * fabric : fabric;
        return objective.hasStart() ? time * (1 + TIE_BREAK * recabling.added() / wiring.channels()) : time;
    }

    void keep() {
        keptServer = trialServer;
    }

    double fabricSeconds(double[][] loads) {
        return maximum(loads, channelSecondsPerByte);
    }

    double serverSeconds() {
        return landscape.serverTimeVaries()
                ? maximum(seating.serverBytes(), serverSecondsPerByte)
                : steadyServerSeconds;
    }

    /** The 16-norm of the fabric's times, which does not depend on the calibration. */
    double smoothSeconds(double[][] loads) {
        int calibrated = squarings;
        squarings = 4;
        double norm = norm(loads, channelSecondsPerByte, Math.max(fabricSeconds(loads), Double.MIN_NORMAL));
        squarings = calibrated;
        return norm;
    }

    /** How much a channel adds to the norm. */
    double heat(double[][] loads, int channel) {
        double heat = 0;
        for (double[] matrix : loads) {
            heat += raise(matrix[channel] * channelSecondsPerByte[channel] / fabricUnit);
        }
        return heat;
    }

    private static double maximum(double[][] bytes, double[] secondsPerByte) {
        double maximum = 0;
        for (double[] matrix : bytes) {
            for (int index = 0; index < secondsPerByte.length; index++) {
                double seconds = matrix[index] * secondsPerByte[index];
                if (seconds > maximum) {
                    maximum = seconds;
                }
            }
        }
        return maximum;
    }

    private double norm(double[][] bytes, double[] secondsPerByte, double unit) {
        double scale = 1 / unit;
        double sum = 0;
        for (double[] matrix : bytes) {
            for (int index = 0; index < secondsPerByte.length; index++) {
                sum += raise(matrix[index] * secondsPerByte[index] * scale);
            }
        }
        for (int root = 0; root < squarings; root++) {
            sum = Math.sqrt(sum);
        }
        return sum * unit;
    }

    /** Spelled out, because a counted loop this short costs more than its multiplications. */
    private double raise(double base) {
        double power = base * base;
        if (squarings > 1) {
            power *= power;
        }
        if (squarings > 2) {
            power *= power;
        }
        if (squarings > 3) {
            power *= power;
        }
        if (squarings > 4) {
            power *= power;
        }
        if (squarings > 5) {
            power *= power;
        }
        return squarings > 6 ? power * power : power;
    }
}
