package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.replay.ReplayBatch;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.replay.ReplayLayout;
import java.util.Map;
import java.util.function.UnaryOperator;

/** An agent that stores every step, and at a fixed pace updates from batches and moves its targets. */
abstract class ReplayAgent extends BaseAgent {
    final ReplayBuffer replay;
    final ReplayBatch batch;
    private final long warmupSteps;
    private final int trainEverySteps;
    private final int updatesPerTraining;
    private final ReplayAgentBuilder.TargetSync sync;
    private long lastSyncPeriod;
    private long updates;
    private double loss;

    ReplayAgent(ReplayAgentBuilder<?> settings, UnaryOperator<ReplayLayout> needs) {
        super(settings);
        Spec stored = FrameHistory.stacked(spec, frames);
        ReplayLayout layout = ReplayLayout.of(stored, Seeds.derive(settings.seed, "replay"))
                .withFrames(frames)
                .withRunSteps(this::plannedSteps);
        this.replay = settings.replay.create(needs.apply(layout));
        this.batch = new ReplayBatch(replay.layout(), settings.batchSize);
        this.warmupSteps = settings.warmupSteps;
        this.trainEverySteps = settings.trainEverySteps;
        this.updatesPerTraining = settings.updatesPerTraining;
        this.sync = settings.targetSync;
    }

    /** Learns from {@link #batch}, and returns the loss. */
    abstract double update();

    abstract void moveTargets(double rate);

    void episodeEnded() {}

    @Override
    final Trail newTrail(ActorStream stream) {
        ReplayBuffer.Writer writer = replay.newWriter();
        FrameHistory seen = stream.history;
        return new Trail() {
            @Override
            public void begin() {
                writer.begin(seen.values(), seen.mask());
            }

            @Override
            public void arrive(float reward, float discount, boolean ended) {
                writer.add(stream.action, reward, discount, ended, seen.values(), seen.mask(), stream.state);
                if (steps() % trainEverySteps == 0 && steps() > warmupSteps && canSample()) {
                    train();
                }
                if (ended) {
                    episodeEnded();
                }
            }

            @Override
            public void persist(Archive archive) {
                writer.persist(archive);
            }
        };
    }

    private boolean canSample() {
        // By now some actor has finished a window, so an empty replay has been overwriting them all.
        long enough = 2L
                * actors.count()
                * (replay.layout().sequenceSteps() + replay.layout().returnSteps());
        if (replay.size() == 0 && updates == 0 && steps() > warmupSteps + enough) {
            throw Checks.failure(
                    "the replay is too small to hold a window for %d actors: raise its capacity", actors.count());
        }
        return replay.size() > 0;
    }

    private void train() {
        for (int update = 0; update < updatesPerTraining; update++) {
            long period = (sync.bySteps() ? steps() : updates) / sync.every();
            if (period > lastSyncPeriod) {
                lastSyncPeriod = period;
                moveTargets(sync.rate());
            }
            replay.sample(batch, steps());
            normalizeBatch();
            loss = update();
            updates++;
        }
    }

    private void normalizeBatch() {
        rewards.normalize(batch.rewards());
        observations.scale(batch.observations(), 0, batch.observationSteps() * batch.size());
        for (int window = 0; window < batch.size(); window++) {
            for (int step = 0; step < batch.burnInLengths()[window]; step++) {
                observations.scale(batch.burnIn(), step * batch.size() + window, 1);
            }
        }
    }

    @Override
    public Map<String, Double> diagnostics() {
        return figures(updates, loss);
    }

    @Override
    void persistLearning(Archive archive) {
        replay.persist(archive);
        lastSyncPeriod = archive.value(lastSyncPeriod);
        updates = archive.value(updates);
        loss = archive.value(loss);
    }
}
