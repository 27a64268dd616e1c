package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Agent;
import dev.gannet.core.AgentFactory;
import dev.gannet.core.Baseline;
import dev.gannet.core.Episode;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Scores;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.coverage.CoverageBaselines;
import dev.gannet.envs.coverage.GridCoverage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoverageAndControlPresetsTest {
    private static Settings settings(String preset) {
        return Settings.of(Recipe.preset(preset).resolved().settings());
    }

    private static Task<?> task(String preset) {
        return settings(preset).child("environment").create(Task.class, "");
    }

    @ParameterizedTest
    @CsvSource({"cartpole, 475", "acrobot, -100", "mountain-car, -110"})
    void theShippedControlPoliciesPass(String name, double passMark) throws IOException {
        for (String preset : List.of(name, name + "-ppo")) {
            Task<?> task = task(preset);
            Scores scores = Evaluation.of(task::newEnvironment).run(Presets.policy(preset));
            assertThat(scores.mean("return")).as(preset).isGreaterThanOrEqualTo(passMark);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 20})
    void theShippedCoveragePolicyBeatsTheBestRule(int size) throws IOException {
        Evaluation<GridCoverage> worlds = Evaluation.of(GridCoverage.builder().size(size)::build);
        Scores learned = worlds.run(Presets.policy("grid-coverage"));
        assertThat(learned.mean("coverage")).isEqualTo(1);
        assertThat(learned.mean("length"))
                .isLessThan(worlds.run(CoverageBaselines.fewestNeighbours()).mean("length") - 2);
    }

    @Test
    void theCoveragePresetTrainsInTheShapedEnvironment() {
        assertThat(Episode.play(task("grid-coverage").newTrainingEnvironment(), Baseline.random(), 1))
                .isEqualTo(Episode.play(GridCoverage.shaped(), Baseline.random(), 1));
    }

    @Test
    void thePapersNetworkHasItsSize() throws IOException {
        Spec spec = task("grid-coverage-paper").newEnvironment().spec();
        Agent agent = settings("grid-coverage-paper")
                .child("agent")
                .create(AgentFactory.class, "")
                .create(spec, 1, Engine.named("simd", 1));
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        agent.policy().save(saved);
        assertThat(spec.masked()).isFalse();
        assertThat(saved.size() / Float.BYTES).isBetween(7_130_000, 7_150_000);
    }
}
