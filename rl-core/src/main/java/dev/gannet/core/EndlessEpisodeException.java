package dev.gannet.core;

import java.util.Locale;

/**
 * An episode has passed its environment's {@link Environment#maxEpisodeSteps}.
 *
 * @hidden
 */
public final class EndlessEpisodeException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    EndlessEpisodeException(Environment environment, long seed, long steps) {
        super(String.format(
                Locale.ROOT,
                "%s, seed %d: the episode has not ended after %,d steps: truncate it, wrap it in a TimeLimit, or override maxEpisodeSteps",
                environment.getClass().getName(),
                seed,
                steps));
    }
}
