package dev.gannet.dl4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.agents.DoubleQ;
import dev.gannet.agents.Dqn;
import dev.gannet.agents.Dueling;
import dev.gannet.agents.Munchausen;
import dev.gannet.agents.Noisy;
import dev.gannet.agents.Ppo;
import dev.gannet.agents.Pqn;
import dev.gannet.agents.Quantile;
import dev.gannet.agents.Recurrent;
import dev.gannet.agents.ReplayAgentBuilder;
import dev.gannet.agents.RolloutAgentBuilder;
import dev.gannet.agents.Sac;
import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Trainer;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Network;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.core.replay.UniformReplay;
import dev.gannet.nn.Cnn;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.Scaled;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class Dl4jEngineTest {
    private static final Architecture SMALL = Mlp.of(8).activation(Activation.TANH);

    static Stream<Function<Engine, Agent>> algorithms() {
        return Stream.of(
                engine -> replaying(Dqn.builder(Doors.SPEC), engine)
                        .network(Quantile.of(Dueling.of(Noisy.of(Cnn.of(2).then(Mlp.of(8)))), 3))
                        .target(Munchausen.of(DoubleQ.target()))
                        .replay(NStep.of(2, PrioritizedReplay.of(100)))
                        .build(),
                engine -> replaying(Dqn.builder(Doors.SPEC), engine)
                        .network(Scaled.standardized(Recurrent.lstm(SMALL, 4)))
                        .sequenceSteps(2)
                        .burnInSteps(1)
                        .build(),
                engine -> replaying(Sac.builder(Doors.SPEC), engine)
                        .network(SMALL)
                        .build(),
                engine ->
                        rolling(Ppo.builder(Doors.SPEC), engine).network(SMALL).build(),
                engine -> rolling(Pqn.builder(Doors.SPEC), engine)
                        .network(Mlp.of(8).layerNorm())
                        .build());
    }

    @ParameterizedTest
    @MethodSource("algorithms")
    void trainingTakesTheSameCourseOnBothEngines(Function<Engine, Agent> algorithm) {
        float[] untrained = weights(algorithm.apply(Engine.named("simd", 1)));
        float[] expected = weights(train(algorithm.apply(Engine.named("simd", 1)), 48));

        assertThat(weights(train(algorithm.apply(Engine.named("dl4j", 1)), 48)))
                .isNotEqualTo(untrained)
                .containsExactly(expected, within(1e-4f));
    }

    @Test
    void stateMovesBetweenTheEnginesBothWays() throws IOException {
        Graph graph = Noisy.of(SMALL).graph(Doors.SPEC, 2);
        Batch batch = Batch.of(AgreementTest.draw(1, Doors.SPEC.size()), 1);
        for (List<String> route : List.of(List.of("simd", "dl4j"), List.of("dl4j", "simd"))) {
            Network from = Engine.named(route.get(0), 1).build(graph, 1);
            Network to = Engine.named(route.get(1), 1).build(graph, 2);
            float[] expected = new float[2];
            float[] actual = new float[2];
            to.forward(batch, Network.Mode.EXPLORE, actual);
            ByteArrayOutputStream saved = new ByteArrayOutputStream();
            Archive.save(from, saved);
            Archive.restore(to, new ByteArrayInputStream(saved.toByteArray()));

            from.forward(batch, Network.Mode.EXPLORE, expected);
            to.forward(batch, Network.Mode.EXPLORE, actual);
            assertThat(actual).containsExactly(expected, within(1e-5f));
        }
    }

    @Test
    void aGpuThatIsNotThereIsRefused() {
        BooleanSupplier absent = () -> {
            throw new IllegalStateException("no device");
        };
        assertThatThrownBy(() -> Backend.check(List.of(absent), null))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("needs an NVIDIA GPU", "no device");
        assertThatThrownBy(() -> Backend.check(List.of(), "cuda"))
                .hasMessageContaining("built without ND4J's CUDA back end");
        assertThatThrownBy(() -> Backend.check(List.of(), "gpu")).hasMessage("GANNET_ND4J must be cuda or unset");
        assertThatThrownBy(() -> Engine.named("cuda", 1)).hasMessageContaining("GPU");
    }

    static <B extends ReplayAgentBuilder<B>> B replaying(B builder, Engine engine) {
        return builder.engine(engine)
                .learningRate(0.003)
                // Adam would turn the rounding error of a gradient near 0 into a whole step.
                .adamEpsilon(1e-4)
                .batchSize(8)
                .warmupSteps(16)
                .targetSyncUpdates(3)
                .replay(UniformReplay.of(200));
    }

    private static <B extends RolloutAgentBuilder<B>> B rolling(B builder, Engine engine) {
        return builder.engine(engine)
                .adamEpsilon(1e-4)
                .environments(4)
                .rolloutSteps(4)
                .minibatchSize(8)
                .epochs(1);
    }

    static Agent train(Agent agent, int steps) {
        Trainer.of(agent, Doors::new).steps(steps).run();
        return agent;
    }

    static float[] weights(Agent agent) {
        return ((NetworkPolicy) agent.policy()).weights();
    }
}
