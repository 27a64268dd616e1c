package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Twenty loads are offered in turn to a lorry of 12 tonnes. Action 1 takes one, if it fits. The state is the offers
 * left, the room left and the offer.
 */
final class Cargo extends DecisionProcess {
    private static final int OFFERS = 20;
    private static final int TONNES = 12;
    private static final int WEIGHTS = 4;
    private static final int KINDS = WEIGHTS * 5;
    private static final int PER_OFFER = (TONNES + 1) * KINDS;

    Cargo() {
        super(Spec.vector(4, 2).withMask(), OFFERS * PER_OFFER, KINDS, OFFERS);
    }

    @Override
    IntStream starts() {
        return IntStream.range(states - KINDS, states);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        int offersLeft = state / PER_OFFER;
        return new float[] {offersLeft, 1000 * room(state), 1000 * tonnes(state), fee(state)};
    }

    @Override
    Transition step(int state, int action, int draw) {
        int offersLeft = state / PER_OFFER;
        int room = room(state) - action * tonnes(state);
        return new Transition(
                offersLeft == 0 ? TERMINAL : (offersLeft - 1) * PER_OFFER + room * KINDS + draw, action * fee(state));
    }

    @Override
    boolean allows(int state, int action) {
        return action * tonnes(state) <= room(state);
    }

    private static int room(int state) {
        return state % PER_OFFER / KINDS;
    }

    private static int tonnes(int state) {
        return 1 + state % WEIGHTS;
    }

    private static int fee(int state) {
        return tonnes(state) * (100 + 150 * (state % KINDS / WEIGHTS));
    }
}
