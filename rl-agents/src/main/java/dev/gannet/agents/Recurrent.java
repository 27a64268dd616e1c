package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Node;

/** Gives a network a memory. A {@link Dqn} then replays sequences, and keeps a state for each actor. */
public final class Recurrent extends Architecture.Wrapper {
    private final int units;

    private Recurrent(Architecture inner, int units) {
        super(inner);
        this.units = Checks.atLeast("an LSTM's units", units, 1);
    }

    /** An LSTM between another architecture's features and its head. */
    public static Architecture lstm(Architecture inner, int units) {
        return new Recurrent(inner, units);
    }

    @Override
    public Node torso(Inputs inputs) {
        return super.torso(inputs).flatten().lstm(units);
    }
}
