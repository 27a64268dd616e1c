package dev.gannet.examples;

import dev.gannet.agents.Dqn;
import dev.gannet.core.Agent;
import dev.gannet.core.Baseline;
import dev.gannet.core.Environment;
import dev.gannet.core.EnvironmentChecker;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Observation;
import dev.gannet.core.Policy;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.Trainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Writes an environment, checks it, trains on it, and acts with the saved policy. */
public final class OwnEnvironment {
    private OwnEnvironment() {}

    /** A drone must come down gently on little fuel. It can coast, or burn while it has any. */
    static final class Landing implements Environment {
        private static final Spec SPEC = Spec.vector(3, 2).withMask();
        private static final double SECONDS_A_STEP = 0.25;
        private static final double GRAVITY = 9.81;
        private static final double THRUST = 16;
        private static final double SAFE_SPEED = 3;

        private double metres;
        private double sinkRate;
        private int burns;

        @Override
        public Spec spec() {
            return SPEC;
        }

        @Override
        public Observation reset(long seed) {
            metres = Seeds.random(seed).nextDouble(10, 30);
            sinkRate = 0;
            burns = 20;
            return observe();
        }

        @Override
        public Step step(int action) {
            burns -= action;
            sinkRate += (GRAVITY - action * THRUST) * SECONDS_A_STEP;
            metres -= sinkRate * SECONDS_A_STEP;
            boolean down = metres <= 0;
            double reward = !down ? 0 : sinkRate <= SAFE_SPEED ? 1 : -sinkRate / 10;
            return new Step(observe(), reward, down, false);
        }

        private Observation observe() {
            return Observation.of((float) metres / 10, (float) sinkRate / 5, burns / 20f)
                    .withMask(true, burns > 0);
        }

        @Override
        public Map<String, Double> metrics() {
            return Map.of("success", metres <= 0 && sinkRate <= SAFE_SPEED ? 1.0 : 0.0);
        }
    }

    /** Prints how often a random pilot and the learned one land safely. */
    public static void main(String[] arguments) throws IOException {
        EnvironmentChecker.check(Landing::new);

        Agent agent = Dqn.builder(new Landing().spec()).build();
        Trainer.of(agent, Landing::new).steps(150_000).run();

        Path file = Files.createTempFile("landing", ".policy");
        agent.policy().save(file);
        Policy policy = Policy.load(file);
        Files.delete(file);

        Evaluation<Landing> evaluation = Evaluation.of(Landing::new).episodes(1000);
        System.out.println(
                "safe landings at random: " + evaluation.run(Baseline.random()).estimate("success"));
        System.out.println("safe landings, learned:  " + evaluation.run(policy).estimate("success"));
    }
}
