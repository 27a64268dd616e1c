package dev.gannet.agents;

import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.core.replay.ReplayBatch;
import dev.gannet.core.replay.ReplayLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs an online and a target network over a replay batch, each pass at most once and only if it is asked for. */
final class ReplayPasses implements Backup.Outputs {
    /** The rows that {@link #onlineNow} has, and that its gradient must have. */
    final int trainedRows;

    private final List<Lazy> all = new ArrayList<>();
    private final ReplayBatch batch;
    private final int width;
    private final Lazy onlineNow;
    private final Lazy onlineNext;
    private final Lazy targetNow;
    private final Lazy targetNext;
    private final Runnable alwaysNeeded;

    ReplayPasses(Model model, Network target, ReplayBatch batch, ReplayLayout layout) {
        Network online = model.network;
        this.batch = batch;
        this.width = online.outputSize();
        if (layout.stateSize() == 0) {
            Batch now = Batch.of(batch.observations(), batch.size());
            Batch next = now.from(batch.size() * online.inputSize());
            trainedRows = batch.size();
            onlineNow = new Lazy(trainedRows, outputs -> online.forward(now, Mode.TRAIN, outputs));
            onlineNext = new Lazy(trainedRows, outputs -> online.forward(next, Mode.EXPLORE, outputs));
            targetNow = new Lazy(trainedRows, outputs -> target.forward(now, Mode.EXPLORE, outputs));
            targetNext = new Lazy(trainedRows, outputs -> target.forward(next, Mode.EXPLORE, outputs));
        } else {
            // One pass over a whole sequence holds both ends of each of its transitions.
            trainedRows = batch.size() * batch.observationSteps();
            onlineNow = unroll(online, Mode.TRAIN, layout.burnInSteps());
            targetNow = unroll(target, Mode.EXPLORE, layout.burnInSteps());
            onlineNext = ends(onlineNow);
            targetNext = ends(targetNow);
        }
        alwaysNeeded = model.together(onlineNow::get, targetNext::get, trainedRows);
    }

    private Lazy unroll(Network network, Mode mode, int burnInSteps) {
        Batch sequences = Batch.of(batch.observations(), batch.size()).steps(batch.observationSteps());
        if (burnInSteps == 0) {
            Batch stored = sequences.state(batch.states());
            return new Lazy(trainedRows, outputs -> network.forward(stored, mode, outputs));
        }
        float[] warmState = new float[batch.states().length];
        float[] ignored = new float[burnInSteps * batch.size() * width];
        Batch burnIn = Batch.of(batch.burnIn(), batch.size())
                .steps(burnInSteps)
                .lengths(batch.burnInLengths())
                .state(batch.states())
                .nextState(warmState);
        Batch warmed = sequences.state(warmState);
        return new Lazy(trainedRows, outputs -> {
            network.forward(burnIn, Mode.ACT, ignored);
            network.forward(warmed, mode, outputs);
        });
    }

    private Lazy ends(Lazy unrolled) {
        int[] nextRows = batch.nextRows();
        return new Lazy(nextRows.length, outputs -> {
            float[] rows = unrolled.get();
            for (int row = 0; row < nextRows.length; row++) {
                System.arraycopy(rows, nextRows[row] * width, outputs, row * width, width);
            }
        });
    }

    /** Forgets the last batch, and runs the two passes that every new one needs. */
    void begin() {
        for (int index = 0; index < all.size(); index++) {
            all.get(index).done = false;
        }
        alwaysNeeded.run();
    }

    /** The online network's outputs in training mode. The transitions' rows come first. */
    float[] onlineNow() {
        return onlineNow.get();
    }

    @Override
    public float[] onlineNext() {
        return onlineNext.get();
    }

    @Override
    public float[] targetNow() {
        return targetNow.get();
    }

    @Override
    public float[] targetNext() {
        return targetNext.get();
    }

    private final class Lazy {
        private final float[] values;
        private final Consumer<float[]> fill;
        private boolean done;

        Lazy(int rows, Consumer<float[]> fill) {
            this.values = new float[rows * width];
            this.fill = fill;
            all.add(this);
        }

        float[] get() {
            if (!done) {
                fill.accept(values);
                done = true;
            }
            return values;
        }
    }
}
