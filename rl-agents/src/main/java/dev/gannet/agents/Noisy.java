package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Node;

/**
 * Gives dense layers learned noise (Fortunato et al., 2018), so that the network explores by itself: pair it with
 * {@link Exploration#greedy}. A policy acts without the noise.
 */
public final class Noisy extends Architecture.Wrapper {
    static final double SCALE = 0.5;

    private final double scale;

    private Noisy(Architecture inner, double scale) {
        super(inner);
        this.scale = Checks.positive("the noise's scale", scale);
    }

    /** Makes every dense layer noisy, those of any head too, with the paper's starting scale of 0.5. */
    public static Architecture of(Architecture inner) {
        return of(inner, SCALE);
    }

    /** The same, with deviations that start at this scale over the root of a layer's inputs. */
    public static Architecture of(Architecture inner, double scale) {
        return new Noisy(inner, scale);
    }

    @Override
    public Node torso(Inputs inputs) {
        return super.torso(inputs.map(part -> part.noisyFromHere(scale)));
    }
}
