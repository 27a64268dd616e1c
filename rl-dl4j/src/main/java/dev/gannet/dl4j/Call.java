package dev.gannet.dl4j;

import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Network.Mode;

/** The forward pass that is under way, for the feeds and vertices that depend on more than their inputs. */
final class Call {
    Batch batch = Batch.of(new float[0], 1);
    Mode mode = Mode.ACT;
    /** Whether a training pass is run again only for its gradients, so that no running statistic may move. */
    boolean repeated;

    int rows() {
        return batch.size() * batch.steps();
    }

    boolean movesStatistics() {
        return mode == Mode.TRAIN && !repeated;
    }
}
