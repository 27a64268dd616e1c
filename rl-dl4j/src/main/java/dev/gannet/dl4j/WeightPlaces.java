package dev.gannet.dl4j;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * Where each weight lies in DL4J's flat arrays of parameters and of gradients. Every kind of layer has a layout of its
 * own, so the places are found by filling the parameters with their indices and reading each layer's view.
 */
final class WeightPlaces {
    /** Indices are written as two digits in this base, as a float cannot hold a large one. */
    private static final int BASE = 1 << 15;

    private static final int NOT_IN_DL4J = -1;

    private final ComputationGraph graph;
    private final HostWeights weights;
    private final int[] places;
    private final float[] flat;

    WeightPlaces(ComputationGraph graph, List<Wiring.Link> links, HostWeights weights) {
        this.graph = graph;
        this.weights = weights;
        this.flat = new float[Math.toIntExact(graph.params().length())];
        this.places = new int[weights.values.length];
        Arrays.fill(places, NOT_IN_DL4J);
        for (int unit : new int[] {BASE, 1}) {
            for (int index = 0; index < flat.length; index++) {
                flat[index] = (float) (index / unit % BASE);
            }
            assign();
            for (Wiring.Link link : links) {
                INDArray view = graph.getVertex(link.vertex()).paramTable(false).get(link.key());
                int at = weights.offset(link.parameter());
                for (float digit : Values.of(link.arrange().apply(Objects.requireNonNull(view)))) {
                    places[at] = Math.max(places[at], 0) + unit * (int) digit;
                    at++;
                }
            }
        }
    }

    void upload() {
        if (weights.changed) {
            for (int index = 0; index < places.length; index++) {
                if (places[index] != NOT_IN_DL4J) {
                    flat[places[index]] = weights.values[index];
                }
            }
            assign();
            weights.changed = false;
        }
    }

    void downloadGradients() {
        float[] all = flat.length == 0 ? flat : Values.of(graph.getFlattenedGradients());
        for (int index = 0; index < weights.gradients.length; index++) {
            if (places[index] != NOT_IN_DL4J) {
                weights.gradients[index] = all[places[index]];
            }
        }
    }

    private void assign() {
        if (flat.length > 0) {
            graph.params().assign(Values.array(flat, 1, flat.length));
        }
    }
}
