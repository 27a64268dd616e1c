package dev.gannet.examples;

import dev.gannet.agents.Dueling;
import dev.gannet.agents.Exploration;
import dev.gannet.agents.Pqn;
import dev.gannet.core.Agent;
import dev.gannet.core.Baseline;
import dev.gannet.core.Episode;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Policy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Scores;
import dev.gannet.core.Trainer;
import dev.gannet.envs.coverage.CoverageBaselines;
import dev.gannet.envs.coverage.GridCoverage;
import dev.gannet.experiments.Outputs;
import dev.gannet.nn.Mlp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** The grid-coverage paper's task: learns it from nothing, and compares the paths with those of classical rules. */
public final class CoverGrid {
    private static final long STEPS = 2_000_000;

    private CoverGrid() {}

    /** Prints the mean path lengths, and writes the policy and a picture into a new folder under {@code runs}. */
    public static void main(String[] arguments) throws IOException {
        Agent agent = Pqn.builder(GridCoverage.standard().spec())
                .network(Dueling.of(Mlp.of(128, 64).layerNorm()))
                .environments(128)
                .rolloutSteps(16)
                .minibatchSize(256)
                .epochs(1)
                .discount(0.9)
                .lambda(0.5)
                .learningRate(Schedule.linear(0.002, 0, STEPS))
                .exploration(Exploration.epsilonGreedy(Schedule.linear(0.2, 0.02, STEPS / 2)))
                .seed(1)
                .build();
        Trainer.of(agent, GridCoverage::shaped).steps(STEPS).run();
        Policy policy = agent.policy();

        Evaluation<GridCoverage> worlds = Evaluation.of(GridCoverage::standard).episodes(1000);
        print("learned", worlds.run(policy));
        print("fewest neighbours", worlds.run(CoverageBaselines.fewestNeighbours()));
        print("nearest cell", worlds.run(CoverageBaselines.nearestCell()));
        print("random, same mask", worlds.run(Baseline.random()));

        GridCoverage larger = GridCoverage.builder().size(30).build();
        Episode.play(larger, Baseline.of(policy), 1);
        Path folder = Outputs.fresh("cover-grid");
        ImageIO.write(larger.draw(), "png", folder.resolve("path.png").toFile());
        policy.save(folder.resolve("coverage.policy"));
        System.out.println("The policy, and its path over a 30x30 world, are in " + folder);
    }

    private static void print(String method, Scores scores) {
        System.out.printf(Locale.ROOT, "%-18s %.1f steps%n", method, scores.mean("length"));
    }
}
