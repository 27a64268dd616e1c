package dev.gannet.dl4j;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.deeplearning4j.nn.api.Trainable;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.graph.FrozenVertex;
import org.deeplearning4j.nn.conf.graph.GraphVertex;
import org.deeplearning4j.nn.conf.graph.LayerVertex;
import org.deeplearning4j.nn.conf.layers.ActivationLayer;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.conf.layers.LossLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.conf.layers.misc.FrozenLayer;
import org.deeplearning4j.nn.conf.layers.misc.FrozenLayerWithBackprop;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.ops.transforms.Transforms;

/**
 * A user's model of either kind as one list of stages, with its weights as they were. Output layers have lost their
 * loss, which is the agent's to choose, and batch norm keeps a variance and never its logarithm.
 */
final class ModelCopy {
    private static final String VARIANCE = "var";
    private static final String LOG_DEVIATION = "log10stdev";

    /**
     * A layer or a vertex.
     *
     * @param original where the user's model keeps its parameters
     */
    record Stage(String name, GraphVertex vertex, List<String> inputs, Trainable original) {
        /** Its layer, out of the wrapper that freezes it, or null for a vertex without one. */
        @Nullable
        Layer layer() {
            return vertex instanceof LayerVertex holder
                    ? thawed(holder.getLayerConf().getLayer())
                    : null;
        }

        boolean frozen() {
            return vertex instanceof FrozenVertex
                    || (vertex instanceof LayerVertex holder
                            && isFrozen(holder.getLayerConf().getLayer()));
        }

        String parameter(String key) {
            return name + "." + key;
        }

        List<String> keys() {
            return Objects.requireNonNullElse(original.paramTable(false), Map.<String, INDArray>of()).keySet().stream()
                    .map(key -> key.equals(LOG_DEVIATION) ? VARIANCE : key)
                    .toList();
        }

        private INDArray read(String key) {
            INDArray stored = original.paramTable(false).get(key);
            return stored != null
                    ? stored
                    : Transforms.exp(stored(LOG_DEVIATION).mul(2 * Math.log(10)));
        }

        private void write(String key, float[] values) {
            if (original.paramTable(false).containsKey(key)) {
                stored(key).assign(Values.array(values, stored(key).shape()));
            } else {
                INDArray variances = Values.array(values, stored(LOG_DEVIATION).shape());
                stored(LOG_DEVIATION).assign(Transforms.log(variances).divi(2 * Math.log(10)));
            }
        }

        private INDArray stored(String key) {
            return Objects.requireNonNull(original.paramTable(false).get(key));
        }
    }

    final List<String> inputs;
    final List<String> outputs;
    final List<Stage> stages;
    final List<Parameter> parameters;
    final float[] weights;

    private ModelCopy(List<String> inputs, List<String> outputs, List<Stage> stages) {
        this.inputs = List.copyOf(inputs);
        this.outputs = List.copyOf(outputs);
        this.stages = List.copyOf(stages);
        Map<Parameter, float[]> blocks = new LinkedHashMap<>();
        for (Stage stage : stages) {
            for (String key : stage.keys()) {
                INDArray values = stage.read(key);
                List<Integer> shape =
                        Arrays.stream(values.shape()).mapToObj(Math::toIntExact).toList();
                boolean statistic =
                        stage.layer() instanceof BatchNormalization && (key.equals("mean") || key.equals(VARIANCE));
                blocks.put(
                        new Parameter(stage.parameter(key), shape, !stage.frozen() && !statistic, 0, 0),
                        Values.of(values));
            }
        }
        parameters = blocks.keySet().stream()
                .sorted(Comparator.comparing(parameter -> !parameter.trainable()))
                .toList();
        weights = Parameter.join(parameters, parameter -> Objects.requireNonNull(blocks.get(parameter)));
    }

    static ModelCopy of(MultiLayerNetwork model) {
        Checks.that(model.isInitCalled(), "the model has no weights yet: call its init()");
        List<Stage> stages = new ArrayList<>();
        String last = "input";
        for (int index = 0; index < model.getnLayers(); index++) {
            LayerVertex vertex = new LayerVertex(
                    model.getLayerWiseConfigurations().getConf(index),
                    model.getLayerWiseConfigurations().getInputPreProcess(index));
            stages.add(new Stage("layer" + index, copy(vertex), List.of(last), model.getLayer(index)));
            last = "layer" + index;
        }
        return new ModelCopy(List.of("input"), List.of(last), stages);
    }

    static ModelCopy of(ComputationGraph model) {
        Checks.that(model.getVertices() != null, "the model has no weights yet: call its init()");
        List<Stage> stages = new ArrayList<>();
        for (int index : model.topologicalSortOrder()) {
            var live = model.getVertices()[index];
            String name = live.getVertexName();
            if (!live.isInputVertex()) {
                stages.add(new Stage(
                        name,
                        copy(Objects.requireNonNull(
                                model.getConfiguration().getVertices().get(name))),
                        List.copyOf(Objects.requireNonNull(
                                model.getConfiguration().getVertexInputs().get(name))),
                        live));
            }
        }
        return new ModelCopy(
                model.getConfiguration().getNetworkInputs(),
                model.getConfiguration().getNetworkOutputs(),
                stages);
    }

    /** Replaces the weights of the user's own model. */
    void writeBack(float[] trained) {
        HostWeights source = new HostWeights(parameters, trained);
        for (Stage stage : stages) {
            stage.keys().forEach(key -> stage.write(key, Values.of(source.row(stage.parameter(key)))));
        }
    }

    /** Layers hold state, such as a dropout mask. Other vertices hold none, and cloning one can lose its settings. */
    static GraphVertex copy(GraphVertex vertex) {
        if (!(vertex instanceof LayerVertex original)) {
            return vertex;
        }
        LayerVertex copy = (LayerVertex) original.clone();
        NeuralNetConfiguration settings = copy.getLayerConf();
        settings.clearVariables();
        Layer layer = settings.getLayer();
        if (layer instanceof OutputLayer output) {
            DenseLayer dense = new DenseLayer.Builder()
                    .nIn(output.getNIn())
                    .nOut(output.getNOut())
                    .hasBias(output.hasBias())
                    .activation(output.getActivationFn())
                    .build();
            dense.setIDropout(output.getIDropout());
            dense.setWeightNoise(output.getWeightNoise());
            dense.setRegularization(output.getRegularization());
            dense.setConstraints(output.getConstraints());
            settings.setLayer(dense);
        } else if (layer instanceof LossLayer loss) {
            settings.setLayer(new ActivationLayer(loss.getActivationFn()));
        } else if (thawed(layer) instanceof BatchNormalization norm) {
            norm.setUseLogStd(false);
        }
        return copy;
    }

    private static boolean isFrozen(Layer layer) {
        return layer instanceof FrozenLayer || layer instanceof FrozenLayerWithBackprop;
    }

    private static Layer thawed(Layer layer) {
        if (layer instanceof FrozenLayer frozen) {
            return frozen.getLayer();
        }
        return layer instanceof FrozenLayerWithBackprop frozen ? frozen.getUnderlying() : layer;
    }
}
