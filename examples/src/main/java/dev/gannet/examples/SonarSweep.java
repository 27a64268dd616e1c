package dev.gannet.examples;

import dev.gannet.core.Baseline;
import dev.gannet.core.Episode;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Policy;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.traversal.AuvTraversal;
import dev.gannet.envs.traversal.Scene;
import dev.gannet.experiments.Outputs;
import dev.gannet.experiments.Presets;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Sweeps the U-shaped scene in a current, by the shipped AUV policy and by back-and-forth lanes. */
public final class SonarSweep {
    private SonarSweep() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) throws IOException {
        Task<AuvTraversal> task =
                AuvTraversal.builder().scene(Scene.U_SHAPE).currentMetres(0.15).task();
        Policy policy = Presets.policy("auv-traversal");
        Evaluation<AuvTraversal> evaluation =
                Evaluation.of(task::newEnvironment).episodes(20);
        System.out.println("Policy, with no chart: " + evaluation.run(policy));
        System.out.println("Back and forth, with the chart: " + evaluation.run(AuvTraversal.backAndForth()));

        Path folder = Outputs.fresh("sonar-sweep");
        draw(task, Baseline.of(policy), folder.resolve("policy.png"));
        draw(task, AuvTraversal.backAndForth(), folder.resolve("back-and-forth.png"));
        System.out.println("One sweep by each is drawn in " + folder);
    }

    private static void draw(Task<AuvTraversal> task, Baseline<AuvTraversal> method, Path file) throws IOException {
        AuvTraversal auv = task.newEnvironment();
        Episode.play(auv, method, 1);
        ImageIO.write(auv.draw(), "png", file.toFile());
    }
}
