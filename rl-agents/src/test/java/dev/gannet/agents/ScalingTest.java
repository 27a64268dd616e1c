package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Actor;
import dev.gannet.core.Agent;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.Scaled;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScalingTest {
    private static final Spec SPEC = Spec.vector(2, 2);

    private static Agent having(AgentBuilder<?> builder, float[]... observations) {
        Agent agent = builder.build();
        Actor actor = agent.newActor();
        for (float[] observation : observations) {
            actor.begin(Observation.of(observation));
            actor.act();
            actor.observe(new Step(Observation.of(observation), 1, true, false));
        }
        return agent;
    }

    private static List<Layer.Rescale> scalings(Agent agent) {
        return ((NetworkPolicy) agent.policy())
                .graph().vertices().stream()
                        .map(Graph.Vertex::layer)
                        .filter(Layer.Rescale.class::isInstance)
                        .map(Layer.Rescale.class::cast)
                        .toList();
    }

    @Test
    void aPolicyStandardizesAsItsAgentDidAndIgnoresWhatNeverChanged() {
        Agent agent = having(Dqn.builder(SPEC), new float[] {1012, 7}, new float[] {1014, 7});
        NetworkPolicy policy = (NetworkPolicy) agent.policy();
        Actor actor = agent.newActor();

        assertThat(scalings(agent).get(0).low()).startsWith(1012.0);
        assertThat(scalings(agent).get(0).high()).startsWith(1014.0);
        assertThat(policy.scores(Observation.of(1012, 5000)))
                .containsExactly(policy.scores(Observation.of(1012, 7)), within(1e-6f));

        actor.begin(Observation.of(1020, 7));
        actor.act();
        actor.observe(Step.of(Observation.of(0, 0), 0));
        assertThat(((NetworkPolicy) agent.policy()).scores(Observation.of(1020, 7)))
                .containsExactly(((BaseAgent) agent).actors.streamOf(actor).preferences, within(1e-5f));
    }

    @Test
    void aRareValueWidensTheScaleAndIsNotClipped() {
        Moments moments = new Moments(1);
        for (int count = 0; count < 100; count++) {
            moments.add(new float[] {count == 0 ? 100 : 0}, 0);
        }
        assertThat(moments.spread(0, 20)).isCloseTo(Math.sqrt(99), within(1e-9));
        assertThat(moments.spread(0, 3)).isCloseTo(33, within(1e-9));
    }

    @Test
    void aPartThatTheNetworkScalesItselfIsLeftAlone() {
        List<Double> low = List.of(0.0, 0.0);
        List<Double> high = List.of(5.0, 5.0);
        Agent agent =
                having(Dqn.builder(SPEC).network(Scaled.between("state", low, high, Mlp.of(4))), new float[] {1, 2});

        assertThat(scalings(agent)).containsExactly(new Layer.Rescale(low, high));
    }

    @Test
    void aWarmStartTakesOverThePolicysScalingOrItsLackOfAny() {
        for (boolean normalized : List.of(true, false)) {
            NetworkPolicy trained = (NetworkPolicy)
                    having(Ppo.builder(SPEC).normalizeObservations(normalized), new float[] {1012, 0}, new float[] {
                                1014, 4
                            })
                            .policy();
            Agent agent = Ppo.builder(SPEC).seed(2).build();

            agent.startFrom(trained);
            Actor actor = agent.newActor();
            actor.begin(Observation.of(1012, 4));
            actor.act();

            assertThat(((NetworkPolicy) agent.policy()).scores(Observation.of(1013, 1)))
                    .containsExactly(trained.scores(Observation.of(1013, 1)), within(1e-3f));
        }
    }

    @Test
    void rewardsFromAnyTimeShareOneFactorAndNoneIsClipped() {
        RewardScaler scaler = new RewardScaler(1, true);
        float[] stored = new float[10_000];
        for (int step = 0; step < stored.length; step++) {
            double reward = step == 9_000 ? -5000 : 1;
            stored[step] = scaler.record(reward, reward);
        }

        scaler.normalize(stored);

        assertThat(stored[9_999]).isEqualTo(stored[0]);
        assertThat(stored[9_000] / stored[0]).isCloseTo(-5000, within(0.01f));
        assertThat(stored[9_000]).isCloseTo(-10, within(0.01f));
    }
}
