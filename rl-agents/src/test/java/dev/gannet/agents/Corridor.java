package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import java.util.stream.IntStream;

/**
 * Three rooms whose true values can be worked out. Action 0 moves on (and out of the last room, for 1), action 1 goes
 * back to the first room for 0.05, and action 2 leaves at once. Leaving pays -0.5, and in the masked form is legal only in the
 * first room. Episodes are cut after six steps.
 */
final class Corridor implements Environment {
    static final int ROOMS = 3;
    static final int ACTIONS = 3;
    static final double DISCOUNT = 0.8;

    private final boolean masked;
    private final int stepLimit;
    private int room;
    private int steps;

    Corridor(boolean masked) {
        this(masked, 6);
    }

    private Corridor(boolean masked, int stepLimit) {
        this.masked = masked;
        this.stepLimit = stepLimit;
    }

    /** Without the limit on an episode's steps. */
    static Corridor endless(boolean masked) {
        return new Corridor(masked, Integer.MAX_VALUE);
    }

    int[] legalActions(int in) {
        return IntStream.range(0, ACTIONS).filter(action -> legal(in, action)).toArray();
    }

    @Override
    public Spec spec() {
        Spec spec = Spec.of(ACTIONS, Part.bits("room", 2), Part.floats("last", 1));
        return masked ? spec.withMask() : spec;
    }

    boolean legal(int in, int action) {
        return !masked || action != 2 || in == 0;
    }

    static double reward(int in, int action) {
        return action == 0 ? (in == ROOMS - 1 ? 1 : 0) : action == 1 ? 0.05 : -0.5;
    }

    /** The room that an action leads to, or -1 for the way out. */
    static int next(int in, int action) {
        return action == 1 ? 0 : action == 2 || in == ROOMS - 1 ? -1 : in + 1;
    }

    Observation observation(int in) {
        Observation seen =
                Observation.ofParts(new float[] {in == 0 ? 1 : 0, in == 1 ? 1 : 0}, new float[] {in == 2 ? 1 : 0});
        return masked ? seen.withMask(true, true, legal(in, 2)) : seen;
    }

    @Override
    public Observation reset(long seed) {
        room = Seeds.random(seed).nextInt(ROOMS);
        steps = 0;
        return observation(room);
    }

    @Override
    public Step step(int action) {
        assertThat(legal(room, action)).isTrue();
        double reward = reward(room, action);
        int next = next(room, action);
        room = next < 0 ? room : next;
        return new Step(observation(room), reward, next < 0, ++steps == stepLimit && next >= 0);
    }
}
