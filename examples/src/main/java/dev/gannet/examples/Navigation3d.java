package dev.gannet.examples;

import dev.gannet.agents.Ppo;
import dev.gannet.core.Agent;
import dev.gannet.core.Baseline;
import dev.gannet.core.Episode;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Schedule;
import dev.gannet.core.Scores;
import dev.gannet.core.Trainer;
import dev.gannet.envs.navigation.Navigation;
import dev.gannet.envs.navigation.NavigationBaselines;
import dev.gannet.nn.Mlp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Learns to fly among unknown boxes in a few seconds, and compares the result with replanning A*. */
public final class Navigation3d {
    private static final int STEPS = 1_000_000;

    private Navigation3d() {}

    /** Prints the comparison. If a file is named, draws a learned flight there as a PNG. */
    public static void main(String[] arguments) throws IOException {
        Navigation.Builder worlds = Navigation.builder();
        Agent agent = Ppo.builder(worlds.build().spec())
                .network(Mlp.of(128, 64))
                .critic(Mlp.of(64, 64))
                .environments(64)
                .minibatchSize(256)
                .epochs(2)
                .lambda(0.9)
                .entropyWeight(Schedule.linear(0.01, 0, STEPS))
                .learningRate(Schedule.linear(0.002, 0, STEPS))
                .build();
        Trainer.of(agent, worlds::buildForTraining).steps(STEPS).run();
        Baseline<Navigation> learned = Baseline.of(agent.policy());

        Evaluation<Navigation> evaluation = Evaluation.of(worlds::build).episodes(500);
        print("greedy", evaluation.run(NavigationBaselines.greedy()));
        print("replanning A*", evaluation.run(NavigationBaselines.replanning()));
        print("learned", evaluation.run(learned));

        if (arguments.length > 0) {
            Navigation flight = worlds.build();
            Episode.play(flight, learned, 1);
            ImageIO.write(flight.draw(), "png", Path.of(arguments[0]).toFile());
        }
    }

    private static void print(String name, Scores scores) {
        System.out.printf(
                Locale.ROOT,
                "%-14s %5.1f%% arrive, after %.1f m%n",
                name,
                100 * scores.mean("success"),
                scores.mean("metres"));
    }
}
