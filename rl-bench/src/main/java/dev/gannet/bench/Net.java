package dev.gannet.bench;

import dev.gannet.agents.Recurrent;
import dev.gannet.core.Checks;
import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Node;
import dev.gannet.nn.Cnn;
import dev.gannet.nn.Mlp;
import org.apache.commons.rng.UniformRandomProvider;

/** The networks of the {@code act-*} and {@code update-*} workloads, with the batch that each is updated on. */
record Net(Spec spec, Architecture architecture, int batchSize, int steps) {
    static Net named(String name) {
        Spec image = Spec.of(4, Part.floats("map", 10, 10, 4));
        return switch (name) {
            case "mlp64" -> new Net(Spec.vector(4, 2), Mlp.of(64, 64), 32, 1);
            case "mlp256" -> new Net(Spec.vector(4, 2), Mlp.of(256, 256), 64, 1);
            case "cnn-small" -> new Net(image, Cnn.of(16, 32).then(Mlp.of(128)), 32, 1);
            case "cnn-large" -> new Net(image, Cnn.of(128, 128, 96, 64).then(Mlp.of(1024, 256)), 32, 1);
            case "lstm" -> new Net(Spec.vector(64, 5), Recurrent.lstm(Mlp.of(128), 128), 32, 16);
            case "odd" -> new Net(Spec.vector(37, 7), Mlp.of(301, 129), 50, 1);
            case "atari" -> new Net(Spec.of(6, Part.bytes("screen", 84, 84, 4)), Net::atari, 32, 1);
            default -> throw Checks.failure("there is no network named '%s'", name);
        };
    }

    /** The network of Mnih et al. (2015). */
    private static Node atari(Inputs inputs) {
        Node first = inputs.part("screen").convolution(32, 8, 4, 0).relu();
        return first.convolution(64, 4, 2, 0)
                .relu()
                .convolution(64, 3, 1, 0)
                .relu()
                .flatten()
                .dense(512)
                .relu();
    }

    Graph graph() {
        return architecture.graph(spec, spec.actions());
    }

    /** Dense inputs from 0 to 1. */
    static float[] uniform(UniformRandomProvider random, int count) {
        float[] values = new float[count];
        for (int index = 0; index < count; index++) {
            values[index] = random.nextFloat();
        }
        return values;
    }
}
