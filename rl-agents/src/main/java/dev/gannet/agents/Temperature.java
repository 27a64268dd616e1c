package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Schedule;
import dev.gannet.core.Stateful;
import dev.gannet.core.network.Parameter;
import dev.gannet.nn.Adam;
import dev.gannet.nn.Program;
import dev.gannet.nn.SimdEngine;
import dev.gannet.nn.Tensor;
import dev.gannet.nn.Weights;
import java.util.List;

/** How much entropy is worth to a soft policy: fixed, or learned to hold the entropy at a target. Immutable. */
public final class Temperature {
    /** Forced moves have no entropy, so a target is capped at this share of the most that a state allows. */
    private static final double MOST_SHARE = 0.9;

    private static final double LOG_LIMIT = 12;

    static final double LEARNING_RATE = 3e-4;

    final double initial;
    final Schedule targetShare;
    final double learningRate;
    private final double targetNats;

    private Temperature(double initial, double targetNats, Schedule targetShare, double learningRate) {
        this.initial = Checks.positive("the temperature", initial);
        this.targetNats = targetNats;
        this.targetShare = targetShare;
        this.learningRate = learningRate;
    }

    /** A temperature that never changes. */
    public static Temperature fixed(double value) {
        return new Temperature(value, 0, Schedule.constant(0), 0);
    }

    /** Learned, as in SAC, towards an entropy in nats, or 0.9 of the most that a state's legal actions allow. */
    public static Temperature learned(double initial, double targetEntropy) {
        return new Temperature(
                initial, Checks.positive("targetEntropy", targetEntropy), Schedule.constant(MOST_SHARE), LEARNING_RATE);
    }

    /** Learned towards this share, at most 0.9, of the most entropy that a state's legal actions allow. */
    public static Temperature learnedShare(double initial, double targetEntropyShare) {
        return learnedShare(initial, Schedule.constant(Checks.finite("targetEntropyShare", targetEntropyShare)));
    }

    /** The same, with a share that changes over the run. */
    public static Temperature learnedShare(double initial, Schedule targetEntropyShare) {
        for (double share : List.of(targetEntropyShare.at(0), targetEntropyShare.last())) {
            Checks.between("targetEntropyShare", Checks.positive("targetEntropyShare", share), 0, MOST_SHARE);
        }
        return new Temperature(initial, Double.MAX_VALUE, targetEntropyShare, LEARNING_RATE);
    }

    /** With this rate for Adam on the temperature's logarithm. The default is 0.0003. */
    public Temperature learningRate(double rate) {
        Checks.that(learningRate > 0, "a fixed temperature has no learning rate");
        return new Temperature(
                initial, targetNats, targetShare, Checks.positive("the temperature's learningRate", rate));
    }

    /** One agent's current temperature. */
    final class Live implements Stateful {
        private final Weights logarithm =
                SimdEngine.withThreads(1).weights(List.of(Parameter.filled("change", 0, 1)), new float[1]);
        private final Program program = new Program(logarithm);
        private final Tensor change = program.parameter("change");
        private final Adam adam = Adam.of(logarithm, Double.POSITIVE_INFINITY, 1e-8);
        private final float[] scalar = new float[1];
        private double value = initial;
        private double excess;
        private int states;

        Live() {
            program.differentiate(List.of(change));
        }

        double value() {
            return value;
        }

        /** Counts one state's policy towards the next {@link #learn}. */
        void observe(double entropy, int legalActions, RunClock clock) {
            if (learningRate > 0) {
                excess += entropy - Math.min(targetNats, clock.now(targetShare) * Math.log(legalActions));
                states++;
            }
        }

        void learn() {
            if (states == 0) {
                return;
            }
            scalar[0] = (float) (excess / states);
            change.writeGradient(scalar);
            program.backward();
            adam.step(learningRate);
            change.read(scalar);
            scalar[0] = (float) Math.max(-LOG_LIMIT, Math.min(LOG_LIMIT, scalar[0]));
            change.write(scalar);
            value = initial * Math.exp(scalar[0]);
            excess = 0;
            states = 0;
        }

        @Override
        public void persist(Archive archive) {
            logarithm.persist(archive);
            adam.persist(archive);
            value = archive.value(value);
        }
    }
}
