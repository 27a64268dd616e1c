package dev.gannet.bench;

import dev.gannet.core.Controller;
import dev.gannet.core.Observation;
import dev.gannet.core.Step;
import dev.gannet.envs.navigation.Navigation;
import dev.gannet.envs.navigation.NavigationBaselines;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Navigation's reset, with a new world every tenth time, and its step along a recorded flight round several boxes. */
@SuppressWarnings("NullAway.Init")
public class NavigationBenchmark extends Microseconds {
    @Param
    Navigation.View view;

    private final List<Integer> actions = new ArrayList<>();
    private Navigation navigation;
    private long seed;
    private int next;

    @Setup
    public void recordFlight() {
        navigation = Navigation.builder().view(view).build();
        Observation observation = navigation.reset(1);
        Controller pilot = NavigationBaselines.replanning().start(navigation, 1);
        for (boolean ended = false; !ended; ) {
            int action = pilot.act(observation);
            actions.add(action);
            Step step = navigation.step(action);
            observation = step.observation();
            ended = step.ended();
        }
    }

    @Benchmark
    public Observation reset() {
        return navigation.reset(seed++);
    }

    @Benchmark
    public Step step() {
        if (next == 0) {
            navigation.reset(1);
        }
        Step step = navigation.step(actions.get(next));
        next = (next + 1) % actions.size();
        return step;
    }
}
