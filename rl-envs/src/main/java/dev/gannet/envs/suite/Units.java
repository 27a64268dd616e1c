package dev.gannet.envs.suite;

import dev.gannet.core.Checks;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import dev.gannet.core.settings.Settings;
import java.util.List;

/** Other units for the same task: rewards times a factor, and observations times a factor plus an offset. */
record Units(double rewardFactor, double observationFactor, double observationOffset) {
    static Units read(Settings settings) {
        return new Units(
                Checks.positive("rewardFactor", settings.number("rewardFactor", 1)),
                Checks.positive("observationFactor", settings.number("observationFactor", 1)),
                settings.number("observationOffset", 0));
    }

    /** An image in other units is no longer bits or bytes. */
    Spec convert(Spec spec) {
        if (observationFactor == 1 && observationOffset == 0) {
            return spec;
        }
        List<Part> parts = spec.parts().stream()
                .map(part -> new Part(part.name(), Part.Kind.FLOAT, part.shape()))
                .toList();
        return new Spec(parts, spec.actions(), spec.masked());
    }

    Observation convert(float[] values) {
        for (int index = 0; index < values.length; index++) {
            values[index] = (float) (values[index] * observationFactor + observationOffset);
        }
        return Observation.of(values);
    }
}
