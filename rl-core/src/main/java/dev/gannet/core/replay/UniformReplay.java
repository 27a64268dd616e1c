package dev.gannet.core.replay;

import dev.gannet.core.Checks;

/** The plain buffer, which forgets its oldest steps and draws evenly among the rest. */
public final class UniformReplay {
    private UniformReplay() {}

    /** A buffer of this many steps. The last observation of each episode takes the room of one. */
    public static ReplayBuffer.Factory of(int capacity) {
        Checks.between("the replay's capacity", capacity, 1, (1 << 30) - 1);
        return layout -> new WindowReplay(layout, capacity);
    }
}
