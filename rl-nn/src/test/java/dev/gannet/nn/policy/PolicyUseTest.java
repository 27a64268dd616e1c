package dev.gannet.nn.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.Controller;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import dev.gannet.core.TablePolicy;
import dev.gannet.core.network.Graph;
import dev.gannet.nn.Cnn;
import dev.gannet.nn.Mlp;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** This module's class path holds rl-core, rl-nn and their libraries: all that a program needs to run a policy. */
class PolicyUseTest {
    @Test
    void aPolicyRunsWithoutTheOtherModules() throws IOException {
        assertThatThrownBy(() -> Class.forName("dev.gannet.agents.Dqn")).isInstanceOf(ClassNotFoundException.class);
        assertThat(Samples.load(Samples.file("network")).newEpisode().act(Samples.observation(1)))
                .isIn(0, 2);
    }

    @Test
    void manyThreadsGetWhatOneGets() throws Exception {
        NetworkPolicy policy = (NetworkPolicy) Samples.load(Samples.file("network"));
        int threads = 4 * Runtime.getRuntime().availableProcessors();
        CyclicBarrier start = new CyclicBarrier(threads);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Future<float[][]>> episodes = pool.invokeAll(IntStream.range(0, threads)
                    .<Callable<float[][]>>mapToObj(thread -> () -> {
                        start.await();
                        return play(policy, thread);
                    })
                    .toList());
            for (int thread = 0; thread < threads; thread++) {
                assertThat(episodes.get(thread).get()).isDeepEqualTo(play(policy, thread));
            }
        } finally {
            pool.shutdown();
        }
    }

    private static float[][] play(NetworkPolicy policy, int first) {
        NetworkPolicy.Memory episode = policy.newEpisode();
        return IntStream.range(first, first + 500)
                .mapToObj(step -> episode.scores(Samples.observation(step)))
                .toArray(float[][]::new);
    }

    @Test
    void evenALargePolicyStartsNoThread() throws IOException {
        Spec spec = Spec.of(2, Part.floats("map", 48, 48, 4));
        Graph graph = Cnn.of(32, 32).then(Mlp.of(16)).graph(spec, 2);
        byte[] file = Samples.bytes(NetworkPolicy.of(spec, 1, 1, graph, graph.initialWeights(1)));
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long before = threads.getTotalStartedThreadCount();

        Samples.load(file).act(Observation.of(new float[spec.size()]));
        assertThat(threads.getTotalStartedThreadCount()).isEqualTo(before);
    }

    static Stream<Arguments> badObservations() {
        float[] map = new float[16];
        Observation unmasked = Observation.ofParts(map, new float[2]);
        return Stream.of(
                Arguments.of(Observation.ofParts(map, new float[3]).withMask(true, true, true), "'pose' has 3 values"),
                Arguments.of(Observation.of(map).withMask(true, true, true), "has 1 parts"),
                Arguments.of(
                        Observation.ofParts(map, new float[] {0, Float.NaN}).withMask(true, true, true),
                        "NaN at index 1"),
                Arguments.of(Observation.ofParts(map, new float[] {1 / 0f, 0}).withMask(true, true, true), "Infinity"),
                Arguments.of(unmasked, "has no mask"),
                Arguments.of(unmasked.withMask(), "the mask has 0 entries"),
                Arguments.of(unmasked.withMask(false, false, false), "no legal action"));
    }

    @ParameterizedTest
    @MethodSource("badObservations")
    void aBadObservationIsRefusedAndNotRemembered(Observation bad, String cause) {
        NetworkPolicy policy = Samples.network();
        NetworkPolicy.Memory episode = policy.newEpisode();
        for (Controller controller :
                List.of(episode, new TablePolicy(Samples.SPEC, 2, List.of(0.0), Map.of()).newEpisode())) {
            assertThatThrownBy(() -> controller.act(bad))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining(cause);
        }
        assertThat(episode.scores(Samples.observation(0)))
                .isEqualTo(policy.newEpisode().scores(Samples.observation(0)));
    }

    @Test
    void aPolicyWithMemoryDoesNotActWithoutAnEpisode() {
        assertThatThrownBy(() -> Samples.network().act(Samples.observation(0))).hasMessageContaining("newEpisode()");
    }
}
