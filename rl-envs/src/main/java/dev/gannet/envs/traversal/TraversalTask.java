package dev.gannet.envs.traversal;

import dev.gannet.core.Baseline;
import dev.gannet.core.settings.Task;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** AUV traversal under fixed settings. */
record TraversalTask(Setup setup, Map<String, Map<String, Double>> published) implements Task<AuvTraversal> {
    private static final List<String> METHODS = List.of("AMDQN", "M-DQN", "SAC", "PPO-penalty", "back-and-forth + A*");

    /** The paper's tables 7 to 10. Its arena is not known, so its metres do not compare with ours. */
    static Map<String, Map<String, Double>> paperRows(Scene scene) {
        double[][] table = switch (scene) {
            case OPEN ->
                new double[][] {{.9902, 430, 42}, {.9902, 460, 63}, {.9771, 525, 79}, {.8986, 525, 80}, {.9916, 507, 38}
                };
            case CIRCLE ->
                new double[][] {
                    {.9907, 387, 55}, {.9754, 525, 87}, {.9038, 525, 101}, {.8740, 525, 100}, {.9232, 379.5, 49}
                };
            case SEVERAL ->
                new double[][] {
                    {.9911, 403, 64}, {.9481, 525, 117}, {.9902, 523, 94}, {.7811, 525, 102}, {.8657, 525, 60}
                };
            case U_SHAPE ->
                new double[][] {
                    {.9901, 430, 68}, {.9570, 525, 138}, {.9248, 525, 75}, {.7878, 525, 71}, {.8945, 375, 68}
                };
            case RANDOM, MIXED -> new double[0][];
        };
        Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
        for (int row = 0; row < table.length; row++) {
            rows.put(
                    "paper's " + METHODS.get(row),
                    Map.of("coverage", table[row][0], "metres", table[row][1], "turns", table[row][2]));
        }
        return rows;
    }

    @Override
    public AuvTraversal newEnvironment() {
        return new AuvTraversal(setup);
    }

    @Override
    public Map<String, Baseline<AuvTraversal>> baselines() {
        Map<String, Baseline<AuvTraversal>> baselines = new LinkedHashMap<>();
        baselines.put("back-and-forth", AuvTraversal.backAndForth());
        baselines.put("greedy", (environment, seed) -> new Greedy(setup, environment));
        return baselines;
    }

    @Override
    public Optional<BufferedImage> draw(AuvTraversal environment) {
        return Optional.of(environment.draw());
    }
}
