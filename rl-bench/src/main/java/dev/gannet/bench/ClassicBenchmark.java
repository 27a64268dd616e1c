package dev.gannet.bench;

import dev.gannet.core.Checks;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Step;
import dev.gannet.envs.classic.Acrobot;
import dev.gannet.envs.classic.CartPole;
import dev.gannet.envs.classic.MountainCar;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One step of a classic control task, with its share of the resets. */
@SuppressWarnings("NullAway.Init")
public class ClassicBenchmark extends Microseconds {
    @Param({"cartpole", "acrobot", "mountain-car"})
    String task;

    private Environment environment;
    private long steps;

    @Setup
    public void build() {
        environment = switch (task) {
            case "cartpole" -> new CartPole();
            case "acrobot" -> new Acrobot();
            case "mountain-car" -> new MountainCar();
            default -> throw Checks.failure("there is no task named '%s'", task);
        };
        environment.reset(0);
    }

    @Benchmark
    public Observation step() {
        Step step = environment.step((int) (steps++ & 1));
        return step.ended() ? environment.reset(steps) : step.observation();
    }
}
