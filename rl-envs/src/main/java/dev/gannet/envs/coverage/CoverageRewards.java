package dev.gannet.envs.coverage;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;

/**
 * What a step of {@link GridCoverage} earns: one of the first four, plus each of the last two that applies.
 *
 * @param newCell for entering an uncovered cell
 * @param coveredCell for entering a covered cell
 * @param obstacle for a move into an obstacle
 * @param offMap for a move off the map
 * @param fullCoverage for covering the last cell
 * @param sameDirection for a move in the direction of the one before
 */
public record CoverageRewards(
        double newCell, double coveredCell, double obstacle, double offMap, double fullCoverage, double sameDirection) {
    /** The paper's. */
    public static final CoverageRewards PAPER = new CoverageRewards(1, -1, -20, -20, 20, 0.25);

    /** The paper's penalties without its bonuses, so that a path with no collision earns less the longer it is. */
    public static final CoverageRewards PENALTIES = new CoverageRewards(0, -1, -20, -20, 0, 0);

    /** Checks that each is finite. */
    public CoverageRewards {
        Checks.finite("newCell", newCell);
        Checks.finite("coveredCell", coveredCell);
        Checks.finite("obstacle", obstacle);
        Checks.finite("offMap", offMap);
        Checks.finite("fullCoverage", fullCoverage);
        Checks.finite("sameDirection", sameDirection);
    }

    /** These rewards, with any that the settings give in their place. */
    CoverageRewards with(Settings settings) {
        return new CoverageRewards(
                settings.number("newCell", newCell),
                settings.number("coveredCell", coveredCell),
                settings.number("obstacle", obstacle),
                settings.number("offMap", offMap),
                settings.number("fullCoverage", fullCoverage),
                settings.number("sameDirection", sameDirection));
    }
}
