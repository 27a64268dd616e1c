package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Graph.Vertex;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.nn.Tensor.LstmState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.NormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/** A graph compiled to a {@link Program} for one size of batch and one mode. */
final class Pass {
    /** Where an input tensor's values lie in a row of the batch. */
    private record Feed(Tensor tensor, int offset) {}

    /** An LSTM's states before the first step and after each, and where they lie in a row of state. */
    private record Memory(List<LstmState> states, int offset) {}

    private final Graph graph;
    private final Program program;
    private final NormalizedGaussianSampler gaussian;
    private final int size;
    private final int steps;
    private final Mode mode;
    private final List<Feed> feeds = new ArrayList<>();
    private final List<Memory> memories = new ArrayList<>();
    private final Tensor output;
    private int stateSize;

    Pass(Graph graph, Weights weights, UniformRandomProvider noise, int size, int steps, Mode mode) {
        this.graph = graph;
        this.program = new Program(weights);
        this.gaussian = ZigguratSampler.NormalizedGaussian.of(noise);
        this.size = size;
        this.steps = steps;
        this.mode = mode;
        this.output = compile();
        if (mode == Mode.TRAIN) {
            program.differentiate(List.of(output));
        }
    }

    boolean fits(Batch batch, Mode wanted) {
        return batch.size() == size && batch.steps() == steps && wanted == mode;
    }

    void forward(Batch batch, float[] outputs) {
        for (int index = 0; index < feeds.size(); index++) {
            Feed feed = feeds.get(index);
            writeRows(feed.tensor(), batch.inputs(), batch.offset() + feed.offset(), graph.inputSize());
        }
        for (int index = 0; index < memories.size(); index++) {
            Memory memory = memories.get(index);
            LstmState first = memory.states().get(0);
            writeRows(first.hidden(), batch.state(), memory.offset(), stateSize);
            writeRows(
                    first.cells(),
                    batch.state(),
                    memory.offset() + first.hidden().width(),
                    stateSize);
        }
        program.forward();
        output.read(outputs);
        for (int index = 0; index < memories.size() && batch.nextState().length > 0; index++) {
            readLastStates(memories.get(index), batch);
        }
    }

    void backward(float[] outputGradients) {
        output.writeGradient(outputGradients);
        program.backward();
    }

    private static void writeRows(Tensor tensor, float[] source, int offset, int stride) {
        int width = tensor.size() / tensor.dimension(0);
        if (width == stride) {
            tensor.value.write(0, source, offset, tensor.size());
            return;
        }
        for (int row = 0; row < tensor.dimension(0); row++) {
            tensor.value.write(row * width, source, offset + row * stride, width);
        }
    }

    private void readLastStates(Memory memory, Batch batch) {
        for (int sequence = 0; sequence < size; sequence++) {
            LstmState last = memory.states().get(batch.length(sequence));
            int units = last.hidden().width();
            int at = sequence * stateSize + memory.offset();
            last.hidden().value.read(sequence * units, batch.nextState(), at, units);
            last.cells().value.read(sequence * units, batch.nextState(), at + units, units);
        }
    }

    private Tensor compile() {
        Map<String, Tensor> tensors = new HashMap<>();
        Function<String, Tensor> compiled = name -> Objects.requireNonNull(tensors.get(name));
        List<Vertex> vertices = graph.vertices();
        for (int index = 0; index < vertices.size(); index++) {
            Vertex vertex = vertices.get(index);
            Activation fused = fusedActivation(index);
            Tensor tensor =
                    compile(vertex, vertex.inputs().stream().map(compiled).toList(), fused);
            if (fused != Activation.IDENTITY) {
                index++;
            }
            tensors.put(vertices.get(index).name(), tensor);
        }
        return compiled.apply(vertices.get(vertices.size() - 1).name());
    }

    /** The activation that a product can apply as it goes, because nothing else reads its result. */
    private Activation fusedActivation(int index) {
        List<Vertex> vertices = graph.vertices();
        Vertex vertex = vertices.get(index);
        List<Vertex> readers = vertices.stream()
                .filter(later -> later.inputs().contains(vertex.name()))
                .toList();
        boolean product = vertex.layer() instanceof Layer.Dense || vertex.layer() instanceof Layer.Convolution;
        return product
                        && readers.size() == 1
                        && readers.get(0).equals(vertices.get(index + 1))
                        && readers.get(0).layer() instanceof Layer.Activate activate
                ? activate.activation()
                : Activation.IDENTITY;
    }

    private Tensor compile(Vertex vertex, List<Tensor> inputs, Activation fused) {
        Layer layer = vertex.layer();
        Function<String, Tensor> parameter = role -> program.parameter(vertex.name() + "." + role);
        int[] shape = IntStream.concat(
                        IntStream.of(size * steps),
                        graph.shape(vertex.name()).stream().mapToInt(Integer::intValue))
                .toArray();
        if (layer instanceof Layer.Input input) {
            Tensor tensor = program.input(shape);
            feeds.add(new Feed(tensor, input.offset()));
            return tensor;
        }
        Tensor x = inputs.get(0);
        boolean training = mode == Mode.TRAIN;
        if (layer instanceof Layer.Dense dense) {
            Tensor bias = dense.noise() > 0 && mode != Mode.ACT ? noisyBias(x, parameter) : parameter.apply("bias");
            return x.dense(parameter.apply("weight"), bias, fused);
        } else if (layer instanceof Layer.Convolution c) {
            return x.convolve(parameter.apply("weight"), parameter.apply("bias"), c.stride(), c.padding(), fused);
        } else if (layer instanceof Layer.Pool pool) {
            return x.pool(pool.reduction(), pool.size(), pool.stride());
        } else if (layer instanceof Layer.Activate activate) {
            return x.activate(activate.activation());
        } else if (layer instanceof Layer.BatchNorm norm) {
            return Normalizations.batchNorm(x, parameter, norm.momentum(), training);
        } else if (layer instanceof Layer.LayerNorm) {
            return x.normalize().times(parameter.apply("scale")).plus(parameter.apply("shift"));
        } else if (layer instanceof Layer.Standardize standardize) {
            return Normalizations.standardize(x, parameter, standardize.limit(), training);
        } else if (layer instanceof Layer.Rescale rescale) {
            return Normalizations.rescale(x, rescale.low(), rescale.high());
        } else if (layer instanceof Layer.Lstm lstm) {
            return lstm(x, parameter, lstm);
        } else if (layer instanceof Layer.Reshape) {
            return x.reshape(shape);
        } else if (layer instanceof Layer.Concat) {
            return Tensor.concat(inputs);
        } else if (layer instanceof Layer.Combine combine) {
            return Elementwise.combine(combine.operator(), x, inputs.get(1));
        } else if (layer instanceof Layer.Reduce reduce) {
            return x.reduce(reduce.reduction(), reduce.firstAxis() + 1, reduce.lastAxis() + 1);
        }
        return ForeignCall.apply(x, (Layer.Foreign) layer, parameter, mode);
    }

    /** The bias plus all that the noisy weights add, which costs one more product and no matrix of noise. */
    private Tensor noisyBias(Tensor x, Function<String, Tensor> parameter) {
        Tensor bias = parameter.apply("bias");
        return x.times(noise(x.width()))
                .dense(parameter.apply("weightNoise"), parameter.apply("biasNoise"), Activation.IDENTITY)
                .times(noise(bias.size()))
                .plus(bias);
    }

    private Tensor noise(int width) {
        Tensor noise = program.input(width);
        float[] values = new float[width];
        program.onHost(() -> {
            for (int index = 0; index < width; index++) {
                double draw = gaussian.sample();
                values[index] = (float) Math.copySign(Math.sqrt(Math.abs(draw)), draw);
            }
            noise.write(values);
        });
        return noise;
    }

    private Tensor lstm(Tensor x, Function<String, Tensor> parameter, Layer.Lstm layer) {
        List<LstmState> states = new ArrayList<>();
        states.add(new LstmState(program.input(size, layer.units()), program.input(size, layer.units())));
        Tensor inputSums = x.dense(parameter.apply("weight"), parameter.apply("bias"), Activation.IDENTITY);
        for (Tensor sums : inputSums.split(steps)) {
            states.add(sums.lstm(parameter.apply("recurrent"), states.get(states.size() - 1)));
        }
        memories.add(new Memory(states, stateSize));
        stateSize += layer.stateSize();
        return Tensor.stack(states.stream().skip(1).map(LstmState::hidden).toList());
    }
}
