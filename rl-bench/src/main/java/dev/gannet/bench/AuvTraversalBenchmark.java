package dev.gannet.bench;

import dev.gannet.core.Baseline;
import dev.gannet.core.Controller;
import dev.gannet.core.Episode;
import dev.gannet.core.Observation;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.traversal.AuvTraversal;
import dev.gannet.envs.traversal.TraversalBuilder;
import java.util.Objects;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** AUV traversal in mixed scenes. Steps replay the greedy rule's episodes, which cover the arena as a policy's do. */
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class AuvTraversalBenchmark extends Microseconds {
    private static final int EPISODES = 20;

    /** The default preset's features and mask, or the paper's maps. */
    @Param({"features", "maps"})
    public String observation;

    /** The arena's side. */
    @Param({"50", "200"})
    public int sideMetres;

    private final int[][] actions = new int[EPISODES][];
    private AuvTraversal environment;
    private long seed;
    private int episode;
    private int taken;

    /** Records the episodes. */
    @Setup
    public void setUp() {
        TraversalBuilder builder = AuvTraversal.builder().sideMetres(sideMetres);
        Task<AuvTraversal> task =
                (observation.equals("maps") ? builder.observeMaps(20, 24).masked(false) : builder).task();
        environment = task.newEnvironment();
        Baseline<AuvTraversal> greedy = Objects.requireNonNull(task.baselines().get("greedy"));
        for (int index = 0; index < EPISODES; index++) {
            IntStream.Builder chosen = IntStream.builder();
            Episode.play(
                    environment,
                    (auv, episodeSeed) -> {
                        Controller rule = greedy.start(auv, episodeSeed);
                        return seen -> {
                            int action = rule.act(seen);
                            chosen.add(action);
                            return action;
                        };
                    },
                    index);
            actions[index] = chosen.build().toArray();
        }
        environment.reset(episode);
    }

    /** Makes a new world and its first observation. */
    @Benchmark
    public Observation reset() {
        return environment.reset(seed++);
    }

    /** One step, with its share of the resets. */
    @Benchmark
    public Step step() {
        Step step = environment.step(actions[episode][taken++]);
        if (step.ended()) {
            episode = (episode + 1) % EPISODES;
            taken = 0;
            environment.reset(episode);
        }
        return step;
    }
}
