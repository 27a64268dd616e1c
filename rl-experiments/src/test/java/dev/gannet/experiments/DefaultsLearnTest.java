package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Agent;
import dev.gannet.core.AgentFactory;
import dev.gannet.core.Evaluation;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Trainer;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Short runs on the tasks of {@code experiments/defaults.yaml}, with no settings but those that are named. */
class DefaultsLearnTest {
    private record Trained(Task<?> task, NetworkPolicy policy) {
        double mean(String metric) {
            return Evaluation.of(task::newEnvironment).episodes(300).run(policy).mean(metric);
        }
    }

    private static Trained train(String agentYaml, String taskYaml, long steps) {
        Settings settings = Settings.of(Trees.group(
                Objects.requireNonNull(Yaml.parse("test", "agent: " + agentYaml + "\nenvironment: " + taskYaml))));
        Task<?> task = settings.child("environment").create(Task.class, "");
        Agent agent = settings.child("agent")
                .create(AgentFactory.class, "")
                .create(task.newTrainingEnvironment().spec(), 1, Engine.named("simd", 1));
        settings.refuseUnknownKeys();
        Trainer.of(agent, task::newTrainingEnvironment).steps(steps).run();
        return new Trained(task, (NetworkPolicy) agent.policy());
    }

    @ParameterizedTest
    @ValueSource(strings = {"dqn", "pqn", "ppo", "sac"})
    void aRareLossIsAvoidedAndARareWinIsTaken(String agent) {
        assertThat(train(agent, "rare-loss", 10_000).mean("return")).isEqualTo(50);
        assertThat(train(agent, "rare-win", 10_000).mean("score")).isEqualTo(1);
    }

    @Test
    void aGambleIsValuedAtItsMean() {
        NetworkPolicy policy = train("dqn", "rare-win", 20_000).policy();

        float[] values = policy.scores(Observation.of(1));

        assertThat(values[0] / policy.rewardScale()).isCloseTo(2, within(0.3));
        assertThat(values[1] / policy.rewardScale()).isCloseTo(10, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dqn", "sac"})
    void anInventoryIsKeptNearItsOptimum(String agent) {
        double optimal = 113_005;
        double random = -8263;

        double profit = random + train(agent, "inventory", 200_000).mean("score") * (optimal - random);

        assertThat(profit).isGreaterThan(0.97 * optimal);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ppo", "sac"})
    void oneConvolutionCatchesEveryBall(String agent) {
        String withConvolution = "{type: " + agent + ", network: {type: cnn, filters: 8, widths: 32}}";

        assertThat(train(withConvolution, "catch", 40_000).mean("return")).isEqualTo(1);
    }

    /** Over seeds, these scores spread by about 0.02. */
    @ParameterizedTest
    @ValueSource(strings = {"dqn", "pqn", "ppo", "sac"})
    void unitsDoNotMatter(String agent) {
        double natural = cargoScore(agent, "rewardFactor: 1");

        assertThat(natural).isGreaterThan(0.9);
        for (String units : new String[] {
            "rewardFactor: 0.001",
            "rewardFactor: 10000",
            "observationFactor: 0.001, observationOffset: 1013",
            "observationFactor: 1000, observationOffset: -1000000"
        }) {
            assertThat(cargoScore(agent, units)).as(units).isCloseTo(natural, within(0.03));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "normalizeRewards, rewardFactor: 10000",
        "normalizeObservations, 'observationFactor: 0.001, observationOffset: 1013'"
    })
    void withoutNormalizingTheyDo(String key, String units) {
        assertThat(cargoScore("{type: pqn, " + key + ": false}", units)).isLessThan(0.8);
    }

    private static double cargoScore(String agent, String units) {
        return train(agent, "{type: cargo, " + units + "}", 30_000).mean("score");
    }
}
