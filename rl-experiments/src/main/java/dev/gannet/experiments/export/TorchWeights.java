package dev.gannet.experiments.export;

import dev.gannet.core.Checks;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.InputFiles;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Safetensors;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Graph.Vertex;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Translation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The weights of a PyTorch model, from a safetensors file, as a policy. The file holds no architecture: you describe the
 * same one, activations included, and name the modules in the order of its layers. Every shape is checked.
 *
 * <pre>{@code
 * Architecture actor = Mlp.of(64, 64).activation(Activation.TANH);
 * Policy policy = TorchWeights.read(Path.of("ppo.safetensors"))
 *         .policy(Spec.vector(4, 2), actor, "mlp_extractor.policy_net", "action_net");
 * }</pre>
 */
public final class TorchWeights {
    /** What Stable-Baselines3's {@code VecNormalize} adds to a variance. */
    private static final float VEC_NORMALIZE_EPSILON = 1e-8f;

    private final Safetensors file;

    private TorchWeights(Safetensors file) {
        this.file = file;
    }

    /** Reads a {@code state_dict} that {@code safetensors.torch.save_file} wrote. */
    public static TorchWeights read(Path file) throws IOException {
        return InputFiles.read(file, TorchWeights::read);
    }

    /** The same from a stream, which is left open. */
    public static TorchWeights read(InputStream source) throws IOException {
        return new TorchWeights(Safetensors.read(source));
    }

    /**
     * The policy that takes the legal action of the highest output.
     *
     * @param modules one for each layer with weights, the head last; or a container, such as an {@code nn.Sequential},
     *     for all its numbered modules; or {@code ""} for the model itself
     * @throws IllegalArgumentException naming the module and the layer that do not fit
     */
    public NetworkPolicy policy(Spec spec, Architecture architecture, String... modules) {
        return policy(spec, 1, architecture, modules);
    }

    /** The same for a model that sees this many frames, stacked as by {@link FrameHistory}. */
    public NetworkPolicy policy(Spec spec, int frames, Architecture architecture, String... modules) {
        Graph graph = architecture.graph(FrameHistory.stacked(spec, frames), spec.actions());
        List<TorchModule> sources = TorchModule.under(List.of(modules), file.tensors());
        List<Vertex> weighted = graph.vertices().stream()
                .filter(vertex -> !vertex.layer()
                        .parameters(vertex.inputs().stream().map(graph::shape).toList())
                        .isEmpty())
                .toList();
        Checks.that(
                sources.size() == weighted.size(),
                "the architecture has the layers %s, but the modules are %s",
                weighted.stream().map(Vertex::name).toList(),
                sources);
        TorchOrder order = new TorchOrder(graph);
        Map<String, float[]> blocks = new HashMap<>();
        for (int index = 0; index < sources.size(); index++) {
            Vertex vertex = weighted.get(index);
            TorchModule module = sources.get(index);
            try {
                convert(vertex.layer(), module, order.columns(vertex.inputs().get(0)))
                        .forEach((role, block) -> blocks.put(vertex.name() + "." + role, block));
                module.checkAllTaken();
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "module '" + module + "' does not fit layer " + vertex.name() + ": " + e.getMessage(), e);
            }
        }
        return NetworkPolicy.of(
                spec, frames, 1, graph, Translation.of(graph, blocks).weights());
    }

    /** One layer's weights by their roles. The columns say where PyTorch has each value of its input's last axis. */
    private static Map<String, float[]> convert(Layer layer, TorchModule module, int[] columns) {
        int width = columns.length;
        IntUnaryOperator column = at -> columns[at];
        if (layer instanceof Layer.Dense dense && dense.noise() <= 0) {
            return Map.of(
                    "weight", transposed(module, "weight", dense.units(), width, column),
                    "bias", module.takeOr(0, "bias", dense.units(), at -> at));
        } else if (layer instanceof Layer.Convolution c) {
            int taps = c.size() * c.size();
            IntUnaryOperator source =
                    at -> (at % c.filters() * width + at / c.filters() % width) * taps + at / c.filters() / width;
            return Map.of(
                    "weight", module.take("weight", List.of(c.filters(), width, c.size(), c.size()), source),
                    "bias", module.takeOr(0, "bias", c.filters(), at -> at));
        } else if (layer instanceof Layer.Lstm lstm) {
            int gates = 4 * lstm.units();
            float[] bias = module.takeOr(0, "bias_ih", gates, at -> at);
            float[] second = module.takeOr(0, "bias_hh", gates, at -> at);
            IntStream.range(0, gates).forEach(gate -> bias[gate] += second[gate]);
            return Map.of(
                    "weight", transposed(module, "weight_ih", gates, width, column),
                    "recurrent", transposed(module, "weight_hh", gates, lstm.units(), at -> at),
                    "bias", bias);
        } else if (layer instanceof Layer.Standardize) {
            float[] variance = module.take("var", List.of(width), column);
            IntStream.range(0, width).forEach(at -> variance[at] += VEC_NORMALIZE_EPSILON - Layer.EPSILON);
            return Map.of(
                    "mean", module.take("mean", List.of(width), column), "variance", variance, "count", new float[1]);
        }
        Checks.that(layer instanceof Layer.LayerNorm || layer instanceof Layer.BatchNorm, "PyTorch has no such layer");
        Map<String, float[]> blocks = new HashMap<>();
        blocks.put("scale", module.takeOr(1, "weight", width, column));
        blocks.put("shift", module.takeOr(0, "bias", width, column));
        if (layer instanceof Layer.BatchNorm) {
            blocks.put("mean", module.take("running_mean", List.of(width), column));
            blocks.put("variance", module.take("running_var", List.of(width), column));
        }
        return blocks;
    }

    private static float[] transposed(TorchModule module, String role, int units, int width, IntUnaryOperator column) {
        return module.take(role, List.of(units, width), at -> at % units * width + column.applyAsInt(at / units));
    }
}
