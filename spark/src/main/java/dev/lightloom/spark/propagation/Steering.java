package dev.lightloom.spark.propagation;

import java.io.Serializable;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The driver's share of the propagation. A part that stays busier than the others has its cut edges weigh more, so
 * vertices trade cuts there for cuts elsewhere. A part that stays too full has a price put on its work.
 */
final class Steering {
    private static final double FIRST_ACTIVE_SHARE = 0.8;
    private static final double LAST_ACTIVE_SHARE = 0.35;
    private static final double FIRST_TEMPERATURE = 1.5;
    private static final double LAST_TEMPERATURE = 0.1;

    /** A round multiplies a weight by the part's traffic over the mean, to this power. */
    private static final double WEIGHT_STEP = 0.2;

    /** And first takes it to this power, so that old rounds fade and weights stay bounded. */
    private static final double DECAY = 0.9;

    /** The share of the limit above which a price rises, and below which it falls. */
    private static final double AIM = 0.98;

    /** What a round adds to the price for each whole limit by which the work is past the aim. */
    private static final double PRICE_STEP = 0.3;

    private static final int ADMISSION_STEPS = 20;

    private final int rounds;
    private final long limit;
    private final SplittableRandom random;
    private final double[] sendWeights;
    private final double[] receiveWeights;
    private final double[] workPrices;

    /**
     * @param room the work that each part can take in
     * @param chances that a vertex which wishes to join the part may
     */
    record Admission(double[] room, double[] chances) implements Serializable {}

    Steering(int parts, long limit, int rounds, long seed) {
        this.rounds = rounds;
        this.limit = limit;
        this.random = new SplittableRandom(seed);
        this.sendWeights = new double[parts];
        this.receiveWeights = new double[parts];
        this.workPrices = new double[parts];
        Arrays.fill(sendWeights, 0.5);
        Arrays.fill(receiveWeights, 0.5);
    }

    /** In the round after the last, every vertex names its second choice, for the {@link Repair}. */
    Round round(int number) {
        double done = (double) number / rounds;
        return new Round(
                random.nextLong(),
                number == rounds ? 1 : FIRST_ACTIVE_SHARE + done * done * (LAST_ACTIVE_SHARE - FIRST_ACTIVE_SHARE),
                number == rounds ? 0 : FIRST_TEMPERATURE + done * (LAST_TEMPERATURE - FIRST_TEMPERATURE),
                limit,
                sendWeights.clone(),
                receiveWeights.clone(),
                workPrices.clone());
    }

    /** Adjusts the weights and prices, and admits to each part as much as it is expected to have room for. */
    Admission steer(Census census) {
        int parts = workPrices.length;
        double meanTraffic = Arrays.stream(census.sent()).average().orElse(0);
        double total = 0;
        for (int part = 0; part < parts; part++) {
            sendWeights[part] = weight(sendWeights[part], census.sent()[part], meanTraffic);
            receiveWeights[part] = weight(receiveWeights[part], census.received()[part], meanTraffic);
            total += sendWeights[part] + receiveWeights[part];
        }
        for (int part = 0; part < parts; part++) {
            sendWeights[part] *= parts / total;
            receiveWeights[part] *= parts / total;
            double excess = (double) census.work()[part] / limit - AIM;
            workPrices[part] = Math.max(0, workPrices[part] + PRICE_STEP * excess);
        }
        return admission(census);
    }

    private static double weight(double weight, long traffic, double mean) {
        return StrictMath.pow(weight, DECAY) * StrictMath.pow((traffic + 1) / (mean + 1), WEIGHT_STEP);
    }

    /** Room depends on how many leave, and that on the room elsewhere, so the share that moves is found by iteration. */
    private Admission admission(Census census) {
        int parts = workPrices.length;
        double wishing = Math.max(1, Arrays.stream(census.arriving()).sum());
        double[] room = new double[parts];
        double[] chances = new double[parts];
        double movingShare = 1;
        for (int step = 0; step < ADMISSION_STEPS; step++) {
            double moving = 0;
            for (int part = 0; part < parts; part++) {
                room[part] = Math.max(0, limit - census.work()[part] + movingShare * census.leaving()[part]);
                chances[part] = Math.min(1, room[part] / Math.max(1, census.arriving()[part]));
                moving += chances[part] * census.arriving()[part];
            }
            movingShare = moving / wishing;
        }
        return new Admission(room, chances);
    }
}
