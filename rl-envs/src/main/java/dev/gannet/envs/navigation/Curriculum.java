package dev.gannet.envs.navigation;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;

/**
 * Worlds that get harder as flights succeed. At level k of n, the boxes are more numerous but have k / n of their sides, and the goal is at least
 * k / n of the usual distance away. Each environment keeps its own level.
 *
 * @param levels how many levels there are, the last being the real task
 * @param flights how many flights are judged together
 * @param success the share of them that must arrive for the next level to begin
 */
public record Curriculum(int levels, int flights, double success) {
    /** The real task from the first flight. */
    public static final Curriculum NONE = new Curriculum(1, 20, 0.8);

    /** Checks the ranges. */
    public Curriculum {
        Checks.between("curriculum.levels", levels, 1, 20);
        Checks.atLeast("curriculum.flights", flights, 1);
        Checks.share("curriculum.success", success);
    }

    /** This curriculum, with the values that the settings give in place of its own. */
    Curriculum read(Settings settings) {
        return new Curriculum(
                settings.integer("levels", levels),
                settings.integer("flights", flights),
                settings.number("success", success));
    }
}
