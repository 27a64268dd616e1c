package dev.gannet.bench;

import dev.gannet.agents.Dqn;
import dev.gannet.agents.Exploration;
import dev.gannet.core.Agent;
import dev.gannet.core.Checks;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.Trainer;
import dev.gannet.core.network.Activation;
import dev.gannet.envs.classic.CartPole;
import dev.gannet.nn.Mlp;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.slf4j.LoggerFactory;

/** A whole CartPole run through the public API, from building the agent on. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 2)
@Measurement(iterations = 3)
@Fork(1)
@SuppressWarnings("NullAway.Init")
public class TrainBenchmark {
    @Param({"small", "zoo", "ppo"})
    String run;

    private Agent agent;

    static long steps(String run) {
        return run.equals("zoo") ? 50_000 : 100_000;
    }

    @Benchmark
    public void train() {
        Spec spec = new CartPole().spec();
        agent = switch (run) {
            case "small" ->
                dqn(spec, 64, 1e-3, 10_000)
                        .batchSize(32)
                        .trainEverySteps(4)
                        .targetSyncSteps(500)
                        .build();
            case "zoo" ->
                dqn(spec, 256, 2.3e-3, 8_000)
                        .batchSize(64)
                        .trainEverySteps(256)
                        .updatesPerTraining(128)
                        .targetSyncSteps(10)
                        .build();
            case "ppo" ->
                PlainAgents.ppo(spec)
                        .network(Mlp.of(64, 64).activation(Activation.TANH))
                        .environments(8)
                        .rolloutSteps(32)
                        .minibatchSize(256)
                        .epochs(20)
                        .learningRate(1e-3)
                        .discount(0.98)
                        .lambda(0.8)
                        .build();
            default -> throw Checks.failure("there is no run named '%s'", run);
        };
        Trainer.of(agent, CartPole::new).steps(steps(run)).run();
    }

    private static Dqn.Builder dqn(Spec spec, int width, double learningRate, long exploringSteps) {
        return PlainAgents.dqn(spec)
                .network(Mlp.of(width, width))
                .learningRate(learningRate)
                .exploration(Exploration.epsilonGreedy(Schedule.linear(1, 0.04, exploringSteps)));
    }

    /** Shows that the work was done. */
    @TearDown
    public void report() {
        LoggerFactory.getLogger(TrainBenchmark.class)
                .info(
                        "train-{}: {} updates, final return {}",
                        run,
                        agent.diagnostics().getOrDefault("updates", 0.0).longValue(),
                        Evaluation.of(CartPole::new).run(agent.policy()).mean("return"));
    }
}
