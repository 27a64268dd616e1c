package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.replay.ReplayBuffer;

/**
 * The settings of every algorithm that learns from a replay buffer, against target networks.
 *
 * @param <B> the builder itself
 */
public abstract class ReplayAgentBuilder<B extends ReplayAgentBuilder<B>> extends NetworkAgentBuilder<B> {
    ReplayBuffer.Factory replay = DefaultParts.REPLAY.value();
    Loss loss = Loss.SQUARED;
    int batchSize = 128;
    long warmupSteps = 1_000;
    int trainEverySteps = 8;
    int updatesPerTraining = 1;
    TargetSync targetSync = new TargetSync(false, 100, 1);

    /** How far the targets move, and after how many steps or updates. */
    record TargetSync(boolean bySteps, long every, double rate) {}

    ReplayAgentBuilder(Spec spec, DefaultParts.Described<Architecture> network) {
        super(spec, network);
    }

    /** The buffer. The default is {@code NStep.of(3, UniformReplay.of(100_000))}. */
    public B replay(ReplayBuffer.Factory buffer) {
        replay = buffer;
        return self();
    }

    /** The loss on each error. The default is {@link Loss#SQUARED}, which alone learns mean returns. */
    public B loss(Loss kind) {
        loss = kind;
        return self();
    }

    /** The transitions, or sequences, in each update. The default is 128. */
    public B batchSize(int size) {
        batchSize = Checks.atLeast("batchSize", size, 1);
        return self();
    }

    /** How many steps are gathered before the first update. The default is 1,000. */
    public B warmupSteps(long steps) {
        warmupSteps = Checks.atLeast("warmupSteps", steps, 0);
        return self();
    }

    /** Trains each time that this many more steps are taken, over all actors. The default is 8. */
    public B trainEverySteps(int steps) {
        trainEverySteps = Checks.atLeast("trainEverySteps", steps, 1);
        return self();
    }

    /** How many updates it then makes. The default is 1. */
    public B updatesPerTraining(int updates) {
        updatesPerTraining = Checks.atLeast("updatesPerTraining", updates, 1);
        return self();
    }

    /** Copies the online weights to the target after this many updates. The default is 100. */
    public B targetSyncUpdates(long updates) {
        targetSync = new TargetSync(false, Checks.atLeast("targetSyncUpdates", updates, 1), 1);
        return self();
    }

    /** Copies them after this many environment steps instead. */
    public B targetSyncSteps(long steps) {
        targetSync = new TargetSync(true, Checks.atLeast("targetSyncSteps", steps, 1), 1);
        return self();
    }

    /** Moves the target this share of the way after every update instead. */
    public B targetSoftRate(double rate) {
        targetSync = new TargetSync(false, 1, Checks.share("targetSoftRate", Checks.positive("targetSoftRate", rate)));
        return self();
    }
}
