package dev.gannet.core.settings;

import dev.gannet.core.Baseline;
import dev.gannet.core.Environment;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.Optional;

/**
 * An environment with its settings fixed, and what is needed to judge an agent in it.
 *
 * @param <E> the kind of environment
 */
public interface Task<E extends Environment> {
    /** A new environment to evaluate in. */
    E newEnvironment();

    /** A new environment to train in, which may differ by a curriculum or by shaped rewards, but not in its spec. */
    default E newTrainingEnvironment() {
        return newEnvironment();
    }

    /** The classical methods by name, in the order to print them. {@code random} is always offered besides. */
    default Map<String, Baseline<E>> baselines() {
        return Map.of();
    }

    /** Published results to print beside measured ones: a row's label, then its metrics by name. */
    default Map<String, Map<String, Double>> published() {
        return Map.of();
    }

    /** A picture of the episode so far, always of the same size, if this task can be drawn. */
    default Optional<BufferedImage> draw(E environment) {
        return Optional.empty();
    }
}
