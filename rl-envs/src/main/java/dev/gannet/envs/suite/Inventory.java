package dev.gannet.envs.suite;

import dev.gannet.core.Spec;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A shop orders stock in fifties, as far as it has room, and then meets a day's demand. The state is the stock. */
final class Inventory extends DecisionProcess {
    private static final int ROOM = 600;
    private static final int LOT = 50;
    private static final int LEAST_DEMAND = 40;
    private static final int MOST_DEMAND = 160;
    private static final double PRICE = 30;
    private static final double UNIT_COST = 10;
    private static final double ORDER_COST = 1200;
    private static final double HOLDING_COST = 3;
    private static final double LOST_SALE_COST = 10;

    Inventory() {
        super(Spec.vector(1, 11).withMask(), ROOM + 1, MOST_DEMAND - LEAST_DEMAND + 1, 100);
    }

    @Override
    IntStream starts() {
        return IntStream.of(0);
    }

    @Override
    float[] observe(int state, UniformRandomProvider noise) {
        return new float[] {state};
    }

    @Override
    Transition step(int state, int action, int draw) {
        int demand = LEAST_DEMAND + draw;
        int stock = state + action * LOT;
        int sold = Math.min(stock, demand);
        double ordering = action == 0 ? 0 : ORDER_COST + UNIT_COST * action * LOT;
        return new Transition(
                stock - sold,
                PRICE * sold - ordering - HOLDING_COST * (stock - sold) - LOST_SALE_COST * (demand - sold));
    }

    @Override
    boolean allows(int state, int action) {
        return state + action * LOT <= ROOM;
    }
}
