package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.Node;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** Lets settings files name this module's architectures, and spell out a network layer by layer. */
public final class NetworkPlugin implements Plugin {
    /** What one item of a {@code layers} list describes. Register more under this kind. */
    @FunctionalInterface
    public interface Block {
        /** Adds the block's layers after a node. */
        Node apply(Node input);
    }

    /** For {@link ServiceLoader}. */
    public NetworkPlugin() {}

    @Override
    public void register(Registry registry) {
        registry.add(Architecture.class, "mlp", NetworkPlugin::mlp);
        registry.add(
                Architecture.class,
                "cnn",
                s -> Cnn.of(s.integers("filters", List.of(16, 32)))
                        .pooled(s.integer("poolSize", 1))
                        .then(mlp(s)));
        registry.add(Architecture.class, "layers", NetworkPlugin::layered);
        registry.add(Architecture.class, "standardized", s -> Scaled.standardized(inner(s)));
        registry.add(
                Architecture.class,
                "scaled",
                s -> Scaled.between(
                        s.text("part", "state"), s.numbers("low", List.of()), s.numbers("high", List.of()), inner(s)));
        registerBlocks(registry);
    }

    /** The architecture that a wrapper's {@code of} key describes. */
    public static Architecture inner(Settings settings) {
        return settings.child("of").create(Architecture.class, "mlp");
    }

    /** The dense layers that the keys {@code widths}, {@code activation} and {@code layerNorm} describe. */
    public static Mlp mlp(Settings settings) {
        Mlp mlp = Mlp.of(settings.integers("widths", List.of(128, 128)))
                .activation(settings.choice("activation", Activation.RELU));
        return settings.flag("layerNorm", false) ? mlp.layerNorm() : mlp;
    }

    private static void registerBlocks(Registry registry) {
        registry.add(Block.class, "relu", s -> Node::relu);
        registry.add(Block.class, "tanh", s -> Node::tanh);
        registry.add(Block.class, "sigmoid", s -> Node::sigmoid);
        registry.add(Block.class, "layer-norm", s -> Node::layerNorm);
        registry.add(Block.class, "batch-norm", s -> of(new Layer.BatchNorm(s.number("momentum", 0.1))));
        registry.add(Block.class, "max-pool", s -> pool(Reduction.MAX, s));
        registry.add(Block.class, "mean-pool", s -> pool(Reduction.MEAN, s));
        registry.add(Block.class, "dense", s -> {
            int units = s.integer("units", 128);
            return node -> node.flatten().dense(units);
        });
        registry.add(Block.class, "convolution", s -> {
            int size = s.integer("size", 3);
            return of(new Layer.Convolution(
                    s.integer("filters", 32), size, s.integer("stride", 1), s.integer("padding", size / 2)));
        });
        registry.add(Block.class, "spatial-attention", s -> {
            int size = s.integer("size", 7);
            return node -> Attention.spatial(node, size);
        });
        registry.add(Block.class, "channel-attention", s -> {
            int units = s.integer("units", 4);
            return node -> Attention.channel(node, units);
        });
        registry.add(Block.class, "parallel", s -> {
            List<Block> branches =
                    s.children("branches").stream().map(NetworkPlugin::chain).toList();
            Checks.atLeast("the number of parallel branches", branches.size(), 1);
            return node -> Node.concat(
                    branches.stream().map(branch -> branch.apply(node)).toList());
        });
    }

    private static Block of(Layer layer) {
        return node -> node.then(layer);
    }

    private static Block pool(Reduction reduction, Settings settings) {
        int size = settings.integer("size", 2);
        return of(new Layer.Pool(reduction, size, settings.integer("stride", size)));
    }

    private static Block chain(Settings settings) {
        return settings.children("layers").stream()
                .map(layer -> layer.create(Block.class, "dense"))
                .reduce(node -> node, (first, second) -> node -> second.apply(first.apply(node)));
    }

    /** Each branch changes one part; then the parts, joined if there are several, go through the common layers. */
    private static Architecture layered(Settings settings) {
        List<Map.Entry<String, Block>> branches = settings.children("branches").stream()
                .map(branch -> Map.entry(branch.text("part", "state"), chain(branch)))
                .toList();
        Block common = chain(settings);
        return given -> {
            Inputs inputs = given;
            for (Map.Entry<String, Block> branch : branches) {
                inputs = inputs.map(branch.getKey(), branch.getValue()::apply);
            }
            return common.apply(
                    inputs.names().size() == 1 ? inputs.part(inputs.names().get(0)) : inputs.flat());
        };
    }
}
