package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One step: name one of eight prices to a customer, who buys or not. The state is the customer's income and the
 * distance to a rival.
 */
final class Pricing extends DecisionProcess {
    private static final int INCOMES = 20;
    private static final int DISTANCES = 10;
    private static final double UNIT_COST = 60;

    Pricing() {
        super(Spec.vector(2, 8), INCOMES * DISTANCES, 100, 1);
    }

    @Override
    IntStream starts() {
        return IntStream.range(0, states);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        return new float[] {income(state), distanceKm(state)};
    }

    @Override
    Transition step(int state, int action, int draw) {
        double price = 80 + 40 * action;
        double worth = (income(state) / 500 + 10 * distanceKm(state)) * (0.5 + (double) draw / draws);
        return new Transition(TERMINAL, price <= worth ? price - UNIT_COST : 0);
    }

    private static float income(int state) {
        int band = state / DISTANCES;
        return 30_000 + 5_000 * band;
    }

    private static float distanceKm(int state) {
        return state % DISTANCES;
    }
}
