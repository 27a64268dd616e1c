package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Agent;
import dev.gannet.core.AgentFactory;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.Trainer;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.core.replay.UniformReplay;
import dev.gannet.core.settings.Settings;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.Scaled;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DqnTest {
    private static final Spec SPEC = new Corridor(false).spec();

    @Test
    void theTargetNetworkDoesNotShareTheOnlineOnesWeights() {
        Model online = Dqn.builder(SPEC).model("online", Mlp.of(4), 3);
        Model.Target target = online.newTarget();
        Batch batch = Batch.of(new float[] {1, 0, 1}, 1);
        Function<Network, float[]> output = network -> {
            float[] values = new float[3];
            network.forward(batch, Mode.ACT, values);
            return values;
        };
        float[] before = output.apply(target.network());
        online.train(batch, new float[3]);
        online.descend(0, new float[] {1, 1, 1}, schedule -> schedule.at(0));

        assertThat(output.apply(target.network())).isEqualTo(before).isNotEqualTo(output.apply(online.network));
        target.follow(1);
        assertThat(output.apply(target.network())).isEqualTo(output.apply(online.network));
    }

    @Test
    void aSoftResetMovesOnlyTheChosenLayers() {
        Model model = Dqn.builder(SPEC).model("online", Mlp.of(1), 1);
        float[] ones = {1, 1, 1, 1, 1, 1};
        model.weights.write(ones);
        new SoftReset(1, 0.75, List.of("dense_1.")).apply(model, 7);
        float[] fresh = model.graph.initialWeights(7);

        assertThat(model.weights.read())
                .containsExactly(new float[] {1, 1, 1, 1, 0.75f + fresh[4] / 4, 0.75f + fresh[5] / 4}, within(1e-6f));
    }

    @Test
    void wrappersOfTheNetworkComposeInAnyOrder() {
        Mlp torso = Mlp.of(4);
        Graph first =
                Quantile.of(Dueling.of(Noisy.of(Recurrent.lstm(torso, 2))), 5).graph(SPEC, 3);
        Graph second =
                Noisy.of(Recurrent.lstm(Dueling.of(Quantile.of(torso, 5)), 2)).graph(SPEC, 3);
        assertThat(first.outputShape()).containsExactly(3, 5);
        assertThat(second.vertices()).isEqualTo(first.vertices());
    }

    @Test
    void aSettingThatWouldBeIgnoredIsRefused() {
        assertThatThrownBy(() -> Dqn.builder(SPEC).burnInSteps(2).build())
                .hasMessageContaining("need a recurrent network");
        assertThatThrownBy(() ->
                        Dqn.builder(SPEC).exploration(Exploration.softPolicy()).build())
                .hasMessageContaining("Munchausen");
        assertThatThrownBy(() -> Dqn.builder(SPEC)
                        .softReset(new SoftReset(1, 0.5, List.of("dens_0")))
                        .build())
                .hasMessageContaining("did you mean 'dense_0");
        assertThatThrownBy(() ->
                        Ppo.builder(SPEC).network(Recurrent.lstm(Mlp.of(), 2)).build())
                .hasMessageContaining("no recurrent network");

        assertThatThrownBy(() -> Dqn.builder(SPEC).discount(1.5))
                .hasMessage("discount must be from 0.0 to 1.0, but is 1.5");
    }

    @Test
    void aReplayTooSmallEverToBeDrawnFromIsRefused() {
        Agent agent = Dqn.builder(SPEC).replay(UniformReplay.of(10)).build();
        Trainer trainer = Trainer.of(agent, () -> Corridor.endless(false))
                .environments(64)
                .steps(5000);
        assertThatThrownBy(trainer::run).hasMessageContaining("raise its capacity");
    }

    @Test
    void aWrapperThatWouldBeDroppedIsRefusedAndOneThatCanActDoes() {
        assertThatThrownBy(() -> Dqn.builder(SPEC)
                        .replay(PrioritizedReplay.of(PrioritizedReplay.of(10)))
                        .build())
                .hasMessageContaining("use it once");
        assertThatThrownBy(() -> Ppo.builder(SPEC).network(Noisy.of(Mlp.of(4))).build())
                .hasMessageContaining("no noisy layer");
        Function<TargetRule, String> learned = rule -> {
            Agent agent = Dqn.builder(SPEC)
                    .network(Mlp.of(4))
                    .target(Munchausen.of(rule))
                    .warmupSteps(0)
                    .build();
            Trainer.of(agent, () -> new Corridor(false)).steps(40).run();
            return agent.policy().weightsSha256();
        };
        assertThat(learned.apply(Munchausen.of(TargetRule.plain()))).isNotEqualTo(learned.apply(TargetRule.plain()));
    }

    @Test
    void takesSchedulesOfTheUsersOwnAndBoundsForOneFrame() {
        Agent agent = Dqn.builder(Spec.vector(2, 2))
                .exploration(Exploration.epsilonGreedy(step -> 1 / Math.sqrt((double) (1 + step))))
                .learningRate(step -> 1.0 / (1 + step))
                .frameHistory(2)
                .network(Scaled.between("state", List.of(0.0, 1.0), List.of(2.0, 3.0), Mlp.of()))
                .build();
        assertThat(((NetworkPolicy) agent.policy()).graph().vertices())
                .extracting(Graph.Vertex::layer)
                .contains(new Layer.Rescale(List.of(0.0, 1.0, 0.0, 1.0), List.of(2.0, 3.0, 2.0, 3.0)));
    }

    @Test
    void settingsBuildTheSameAgentAsTheBuilder() {
        Settings settings = Settings.of(Map.of(
                "network", Map.of("type", "dueling", "of", Map.of("widths", 8)),
                "target", Map.of("type", "munchausen", "of", "double"),
                "replay",
                        Map.of(
                                "type",
                                "n-step",
                                "of",
                                Map.of("type", "prioritized", "capacity", 500, "correction", 0.5)),
                "epsilon", 0.3,
                "warmupSteps", 10));
        Agent named = settings.create(AgentFactory.class, "dqn").create(SPEC, 5, Engine.standard());
        settings.refuseUnknownKeys();
        Agent built = Dqn.builder(SPEC)
                .network(Dueling.of(Mlp.of(8)))
                .target(Munchausen.of(DoubleQ.target()))
                .replay(NStep.of(3, PrioritizedReplay.of(500).correction(Schedule.constant(0.5))))
                .exploration(Exploration.extendedEpsilonGreedy(Schedule.constant(0.3)))
                .warmupSteps(10)
                .seed(5)
                .build();
        List.of(named, built)
                .forEach(agent ->
                        Trainer.of(agent, () -> new Corridor(false)).steps(300).run());
        assertThat(named.policy().weightsSha256()).isEqualTo(built.policy().weightsSha256());
    }
}
