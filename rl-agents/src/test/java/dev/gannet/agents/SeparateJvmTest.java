package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gannet.core.Actor;
import dev.gannet.core.Agent;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Engine;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.nn.Attention;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.SimdEngine;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What depends on the JIT and on threads is checked in JVMs of its own. */
class SeparateJvmTest {
    private static final Spec SPEC = Spec.of(4, Part.floats("map", 8, 8, 4)).withMask();

    @Test
    void aSeedGivesTheSameWeightsOnOneThreadAndOnTwoAndStepsAllocateNothing() throws Exception {
        List<String> one = run(1, "--add-modules=jdk.incubator.vector");
        assertThat(run(2, "--add-modules=jdk.incubator.vector")).isEqualTo(one);
        assertThat(one).hasSize(3).allMatch(line -> line.matches("[0-9a-f]{64} 0 bytes"));
    }

    @Test
    void withoutTheVectorApiStepsAllocateNothingEither() throws Exception {
        assertThat(run(1, "-ea")).hasSize(3).allMatch(line -> line.endsWith(" 0 bytes"));
    }

    /** Java's stand-ins for fused multiply-add and for vectors are slow because they allocate at every operation. */
    @ParameterizedTest
    @CsvSource({
        "-XX:-UseFMA, --add-modules=jdk.incubator.vector",
        "-XX:-UseFMA, -ea",
        "-XX:TieredStopAtLevel=1, --add-modules=jdk.incubator.vector"
    })
    @Timeout(120)
    void aJvmWithoutAnInstructionGetsKernelsThatDoWithout(String lack, String flag) throws Exception {
        assertThat(run(1, lack, flag)).hasSize(3).allMatch(line -> line.endsWith(" 0 bytes"));
    }

    private static List<String> run(int threads, String... flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:+UseSerialGC"));
        command.addAll(List.of(flags));
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), Child.class.getName(), String.valueOf(threads)));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).isZero();
        return output.lines().toList();
    }

    /** Prints for each agent its weights' digest, and what 64 steps allocate once the JIT has caught up. */
    static final class Child {
        private Child() {}

        public static void main(String[] arguments) {
            Engine engine = SimdEngine.withThreads(Integer.parseInt(arguments[0]));
            Architecture image = in -> Attention.channel(in.part("map"), 4)
                    .convolution(32, 3)
                    .batchNorm()
                    .relu()
                    .convolution(16, 3)
                    .maxPool(2)
                    .flatten()
                    .dense(200)
                    .layerNorm()
                    .relu();
            report(Dqn.builder(SPEC)
                    .network(Dueling.of(image))
                    .target(Munchausen.of(DoubleQ.target()))
                    .replay(NStep.of(3, PrioritizedReplay.of(500)))
                    .batchSize(32)
                    .warmupSteps(32)
                    .trainEverySteps(16)
                    .engine(engine));
            report(Dqn.builder(SPEC)
                    .network(Recurrent.lstm(Mlp.of(32), 96))
                    .sequenceSteps(4)
                    .batchSize(32)
                    .warmupSteps(32)
                    .trainEverySteps(16)
                    .engine(engine));
            report(Ppo.builder(SPEC)
                    .network(Mlp.of(320).activation(Activation.TANH))
                    .environments(1)
                    .rolloutSteps(64)
                    .minibatchSize(64)
                    .epochs(2)
                    .engine(engine));
        }

        private static void report(AgentBuilder<?> builder) {
            UniformRandomProvider random = Seeds.random(1);
            Step[] steps = new Step[64];
            for (int index = 0; index < steps.length; index++) {
                float[] map = new float[SPEC.size()];
                for (int cell = 0; cell < map.length; cell++) {
                    map[cell] = random.nextFloat();
                }
                steps[index] = new Step(
                        Observation.of(map).withMask(true, random.nextBoolean(), true, true),
                        random.nextDouble(),
                        false,
                        index == 63);
            }
            Agent agent = builder.build();
            Actor actor = agent.newActor();
            for (int episode = 0; episode < 3; episode++) {
                play(actor, steps);
            }
            String digest = agent.policy().weightsSha256();
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long allocated = 1;
            for (int episode = 0; episode < 1000 && allocated > 0; episode++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                play(actor, steps);
                allocated = threads.getCurrentThreadAllocatedBytes() - before;
            }
            System.out.println(digest + " " + allocated + " bytes");
        }

        private static void play(Actor actor, Step[] steps) {
            actor.begin(steps[63].observation());
            for (Step step : steps) {
                actor.act();
                actor.observe(step);
            }
        }
    }
}
