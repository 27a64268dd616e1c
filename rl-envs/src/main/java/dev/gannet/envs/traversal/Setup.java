package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * An environment's checked settings, with lengths in cells. Its rays and fixed arenas are shared by every environment
 * made from it.
 *
 * @param current the length of the steady drift in each step
 * @param fixedStart the pose that every episode starts in, if there is one
 */
record Setup(
        Arenas arenas,
        double cellMetres,
        Vehicle vehicle,
        double current,
        @Nullable Start fixedStart,
        int stepLimit,
        double targetCoverage,
        boolean charted,
        boolean masked,
        Supplier<Observer> observers,
        TraversalRewards rewards) {

    Start drawStart(BitGrid open, UniformRandomProvider random) {
        double set = random.nextDouble(2 * Math.PI);
        double driftX = current * StrictMath.cos(set);
        double driftY = current * StrictMath.sin(set);
        return fixedStart == null
                ? Start.random(open, vehicle, driftX, driftY, random)
                : new Start(fixedStart.x(), fixedStart.y(), fixedStart.heading(), driftX, driftY);
    }

    Voyage newVoyage(BitGrid open, Start start) {
        return new Voyage(open, vehicle, start, targetCoverage);
    }
}
