package dev.gannet.bench;

import dev.gannet.agents.AgentBuilder;
import dev.gannet.agents.DoubleQ;
import dev.gannet.agents.Dqn;
import dev.gannet.agents.Dueling;
import dev.gannet.agents.Munchausen;
import dev.gannet.agents.Noisy;
import dev.gannet.agents.Quantile;
import dev.gannet.agents.Recurrent;
import dev.gannet.agents.TargetRule;
import dev.gannet.core.Agent;
import dev.gannet.core.Checks;
import dev.gannet.core.Spec;
import dev.gannet.core.Trainer;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.core.replay.UniformReplay;
import dev.gannet.nn.Scaled;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * One step of training, with its share of the updates, by each algorithm and each wrapper of DQN, in their plain forms.
 */
@SuppressWarnings("NullAway.Init")
public class AgentBenchmark extends Microseconds {
    private static final int STEPS = 512;

    @Param({
        "dqn",
        "double",
        "dueling",
        "prioritized",
        "n-step",
        "munchausen",
        "noisy",
        "quantile",
        "recurrent",
        "standardized",
        "normalized",
        "history",
        "sac",
        "pqn",
        "ppo",
        "tabular-q"
    })
    String agent;

    @Param({"mlp64", "odd"})
    String net;

    private Agent learner;
    private Trainer trainer;

    @Setup
    public void build() {
        Spec spec = Net.named(net).spec();
        Architecture network = Net.named(net).architecture();
        Dqn.Builder dqn = PlainAgents.dqn(spec).network(network);
        AgentBuilder<?> builder = switch (agent) {
            case "dqn" -> dqn;
            case "double" -> dqn.target(DoubleQ.target());
            case "dueling" -> dqn.network(Dueling.of(network));
            case "prioritized" -> dqn.replay(PrioritizedReplay.of(100_000));
            case "n-step" -> dqn.replay(NStep.of(3, UniformReplay.of(100_000)));
            case "munchausen" -> dqn.target(Munchausen.of(TargetRule.plain()));
            case "noisy" -> dqn.network(Noisy.of(network));
            case "quantile" -> dqn.network(Quantile.of(network, 32));
            case "recurrent" -> dqn.network(Recurrent.lstm(network, 64));
            case "standardized" -> dqn.network(Scaled.standardized(network));
            case "normalized" -> dqn.normalizeObservations(true).normalizeRewards(true);
            case "history" -> dqn.frameHistory(4);
            case "sac" -> PlainAgents.sac(spec).network(network);
            case "pqn" -> PlainAgents.pqn(spec).network(network);
            case "ppo" -> PlainAgents.ppo(spec).network(network);
            case "tabular-q" -> PlainAgents.tabular(spec);
            default -> throw Checks.failure("there is no agent named '%s'", agent);
        };
        learner = builder.build();
        trainer = Trainer.of(learner, () -> new Noise(spec));
        trainer.steps(3 * STEPS).run();
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public void step() {
        trainer.steps(learner.steps() + STEPS).run();
    }
}
