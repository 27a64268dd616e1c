package dev.gannet.dl4j;

import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import org.apache.commons.rng.UniformRandomProvider;

/** Two doors, and a picture and a hint that each say which one pays. An episode is three choices. */
final class Doors implements Environment {
    static final Spec SPEC = Spec.of(2, Part.floats("map", 4, 4, 2), Part.floats("hint", 3));

    private UniformRandomProvider random = Seeds.random(0);
    private int paying;
    private int steps;

    @Override
    public Spec spec() {
        return SPEC;
    }

    @Override
    public Observation reset(long seed) {
        random = Seeds.random(seed);
        steps = 0;
        return next();
    }

    @Override
    public Step step(int action) {
        double reward = action == paying ? 1 : 0;
        return new Step(next(), reward, ++steps == 3, false);
    }

    private Observation next() {
        paying = random.nextInt(2);
        float[] map = new float[32];
        map[2 * random.nextInt(16) + paying] = 1;
        return Observation.ofParts(map, new float[] {paying, 1f - paying, random.nextFloat()});
    }
}
