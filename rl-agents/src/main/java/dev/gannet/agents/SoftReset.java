package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Parameter;
import dev.gannet.core.settings.Names;
import java.util.List;

/**
 * Now and then moves chosen layers a little way back to fresh weights, to keep them able to learn.
 *
 * @param everyEpisodes how many episodes end, over all actors, between resets
 * @param keep the share of each weight that stays
 * @param layers the layers whose names begin with any of these, such as {@code dense} or {@code dense_2.}
 */
public record SoftReset(int everyEpisodes, double keep, List<String> layers) {
    /** Checks the settings. */
    public SoftReset {
        Checks.atLeast("a soft reset's everyEpisodes", everyEpisodes, 1);
        Checks.share("a soft reset's keep", keep);
        layers = List.copyOf(layers);
        Checks.atLeast("the number of layers to reset", layers.size(), 1);
    }

    /** A reset of every dense layer. */
    public static SoftReset ofDense(int everyEpisodes, double keep) {
        return new SoftReset(everyEpisodes, keep, List.of("dense"));
    }

    void check(Graph graph) {
        List<String> names = graph.parameters().stream().map(Parameter::name).toList();
        for (String layer : layers) {
            if (names.stream().noneMatch(name -> name.startsWith(layer))) {
                throw Names.unknown("layer to reset", layer, names);
            }
        }
    }

    void apply(Model model, long seed) {
        float[] weights = model.weights.read();
        float[] fresh = model.graph.initialWeights(seed);
        int at = 0;
        for (Parameter parameter : model.graph.parameters()) {
            int end = at + parameter.size();
            boolean chosen = parameter.trainable() && layers.stream().anyMatch(parameter.name()::startsWith);
            for (int index = at; chosen && index < end; index++) {
                weights[index] = (float) (keep * weights[index] + (1 - keep) * fresh[index]);
            }
            at = end;
        }
        model.weights.write(weights);
    }
}
