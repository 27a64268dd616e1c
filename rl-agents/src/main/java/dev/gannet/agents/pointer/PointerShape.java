package dev.gannet.agents.pointer;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Parameter;
import java.util.ArrayList;
import java.util.List;

/**
 * The sizes of a pointer network. None depends on the number of items.
 *
 * @param itemFeatures see {@link Rollout#describeItem}
 * @param stateFeatures see {@link Rollout#describeState}
 * @param choiceFeatures see {@link Rollout#describeChoice}; 0 gives the plain network of Bello et al. (2016)
 * @param width of both LSTMs and of the attention
 */
public record PointerShape(int itemFeatures, int stateFeatures, int choiceFeatures, int width) {
    private static final int MOST = 1024;

    /** Checks the sizes. */
    public PointerShape {
        Checks.between("itemFeatures", itemFeatures, 1, MOST);
        Checks.between("stateFeatures", stateFeatures, 1, MOST);
        Checks.between("choiceFeatures", choiceFeatures, 0, MOST);
        Checks.between("width", width, 1, MOST);
    }

    boolean seesChoices() {
        return choiceFeatures > 0;
    }

    List<Parameter> parameters() {
        List<Parameter> parameters = new ArrayList<>(List.of(
                Parameter.uniform("encoder.input", itemFeatures, itemFeatures, 4 * width),
                Parameter.uniform("encoder.bias", width, 4 * width),
                Parameter.uniform("encoder.recurrent", width, width, 4 * width),
                Parameter.uniform("decoder.input", stateFeatures, stateFeatures, 4 * width),
                Parameter.uniform("decoder.bias", width, 4 * width),
                Parameter.uniform("decoder.recurrent", width, width, 4 * width),
                Parameter.uniform("attention.key", width, width, width),
                Parameter.uniform("attention.query", width, width, width),
                // Small, so that an untrained network picks almost evenly in spite of the scaled logits.
                Parameter.uniform("attention.score", 16 * width, width, 1)));
        if (seesChoices()) {
            parameters.add(Parameter.uniform("choice.input", 1 + choiceFeatures / 4, choiceFeatures, width));
            parameters.add(Parameter.uniform("choice.decoder", width, width, 4 * width));
            parameters.add(Parameter.uniform("choice.attention", width, width, width));
        }
        return parameters;
    }
}
