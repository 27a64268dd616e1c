package dev.gannet.nn.policy;

import dev.gannet.core.FrameHistory;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Policy;
import dev.gannet.core.Spec;
import dev.gannet.core.TablePolicy;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.Node;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The policies whose files are this package's resources. Every later release must open those files. */
final class Samples {
    static final Spec SPEC =
            Spec.of(3, Part.bytes("map", 4, 4, 1), Part.floats("pose", 2)).withMask();

    private Samples() {}

    /** Has a layer of every kind that a file can run, and two frames. */
    static NetworkPolicy network() {
        Architecture layers = inputs -> {
            Node map = inputs.part("map").convolution(2, 3).batchNorm().relu().maxPool(2);
            Node pose = inputs.part("pose")
                    .then(new Layer.Standardize(5))
                    .then(new Layer.Rescale(List.of(-1.0, -2.0, -3.0, -4.0), List.of(1.0, 2.0, 4.0, 8.0)));
            Node centred = map.minus(map.reduce(Reduction.MEAN, 0, 1));
            return Node.concat(List.of(centred.flatten(), pose))
                    .noisyFromHere(0.5)
                    .dense(4)
                    .layerNorm()
                    .lstm(3);
        };
        Graph graph = layers.graph(FrameHistory.stacked(SPEC, 2), 3);
        return NetworkPolicy.of(SPEC, 2, 0.5, graph, graph.initialWeights(1));
    }

    /** Takes action 1 from 0.5 up to 1, and action 2 from -0.5 up to 0. */
    static TablePolicy table() {
        Map<List<Float>, float[]> rows = new LinkedHashMap<>();
        rows.put(List.of(1f), new float[] {0, 2, 1});
        rows.put(List.of(-1f), new float[] {-3, -2, -1});
        return new TablePolicy(Spec.vector(1, 3), 1, List.of(0.5), rows);
    }

    static Observation observation(int step) {
        float[] map = new float[16];
        map[step % 16] = 1;
        return Observation.ofParts(map, new float[] {step % 5 - 2f, 0.5f}).withMask(true, step % 2 == 0, true);
    }

    static byte[] file(String kind) throws IOException {
        try (InputStream source = Samples.class.getResourceAsStream(kind + "-v1.policy")) {
            return source.readAllBytes();
        }
    }

    static byte[] bytes(Policy policy) throws IOException {
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        policy.save(sink);
        return sink.toByteArray();
    }

    static Policy load(byte[] file) throws IOException {
        return Policy.load(new ByteArrayInputStream(file));
    }
}
