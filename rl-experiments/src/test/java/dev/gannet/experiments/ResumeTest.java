package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Episode;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.checkpoint.CheckpointFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResumeTest {
    private static final int STEPS = 900;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: tabular-q, cellWidths: 0.5}",
                "{type: dqn, warmupSteps: 50, network: {type: mlp, widths: 8}, replay: {type: uniform, capacity: 300}}",
                "{type: dqn, warmupSteps: 50, exploration: greedy, target: double, targetSyncUpdates: 9, frameHistory: 2,"
                        + " replay: {type: n-step, of: {type: prioritized, capacity: 300}},"
                        + " network: {type: quantile, quantiles: 4, of: {type: dueling, of: {type: noisy, of: {type: mlp, widths: 8}}}}}",
                "{type: dqn, warmupSteps: 50, batchSize: 4, exploration: soft-policy, softReset: {everyEpisodes: 5},"
                        + " target: {type: munchausen, targetEntropy: 0.3}, replay: prioritized,"
                        + " network: {type: recurrent, units: 8, of: {type: mlp, widths: 8}}}",
                "{type: sac, warmupSteps: 50, network: {type: mlp, widths: 8}}",
                "{type: pqn, environments: 3, rolloutSteps: 16, minibatchSize: 24, network: {type: mlp, widths: 8}}",
                "{type: ppo, environments: 3, rolloutSteps: 16, minibatchSize: 24, objective: kl-penalty,"
                        + " normalizeRewards: true, network: {type: standardized, of: {type: mlp, widths: 8}}}"
            })
    void trainingThatIsSavedAndRestoredLearnsExactlyTheSame(String agent) throws IOException {
        Setup setup = Setup.of(Recipe.of("test", Map.of("steps", STEPS, "environments", 3, "environment", "cartpole"))
                .set(List.of("agent=" + agent)));
        Workflow.Learner unbroken = setup.newLearner(1, true);
        String untrained = unbroken.snapshot().weightsSha256();
        List<Episode> expected = train(unbroken, STEPS);
        Path file = folder.resolve("checkpoint");
        List<Episode> episodes = new ArrayList<>();

        Workflow.Learner learner = setup.newLearner(1, true);
        for (int stop : new int[] {1, 200, 449, 700}) {
            episodes.addAll(train(learner, stop));
            // Validation takes a policy in the middle of a run, which must not change the run either.
            learner.snapshot();
            CheckpointFile.save(learner, file);
            learner = setup.newLearner(1, true);
            CheckpointFile.restore(learner, file);
        }
        episodes.addAll(train(learner, STEPS));

        assertThat(learner.snapshot().weightsSha256())
                .isEqualTo(unbroken.snapshot().weightsSha256())
                .isNotEqualTo(untrained);
        assertThat(learner.diagnostics()).isEqualTo(unbroken.diagnostics());
        assertThat(episodes).isEqualTo(expected);
    }

    private static List<Episode> train(Workflow.Learner learner, long stop) {
        List<Episode> episodes = new ArrayList<>();
        learner.train(STEPS, new TrainingListener() {
            @Override
            public void onEpisode(long steps, Episode episode) {
                episodes.add(episode);
            }

            @Override
            public boolean shouldStop() {
                return learner.steps() >= stop;
            }
        });
        return episodes;
    }
}
