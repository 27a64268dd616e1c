package dev.gannet.core.network;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.gannet.core.Checks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One operation of a {@link Graph}, as data. Users compose them through {@link Node}; engines and exporters read them.
 * Shapes leave out the batch.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Layer.Input.class, name = "input"),
    @JsonSubTypes.Type(value = Layer.Dense.class, name = "dense"),
    @JsonSubTypes.Type(value = Layer.Convolution.class, name = "convolution"),
    @JsonSubTypes.Type(value = Layer.Pool.class, name = "pool"),
    @JsonSubTypes.Type(value = Layer.Activate.class, name = "activate"),
    @JsonSubTypes.Type(value = Layer.BatchNorm.class, name = "batchnorm"),
    @JsonSubTypes.Type(value = Layer.LayerNorm.class, name = "layernorm"),
    @JsonSubTypes.Type(value = Layer.Standardize.class, name = "standardize"),
    @JsonSubTypes.Type(value = Layer.Rescale.class, name = "rescale"),
    @JsonSubTypes.Type(value = Layer.Lstm.class, name = "lstm"),
    @JsonSubTypes.Type(value = Layer.Reshape.class, name = "reshape"),
    @JsonSubTypes.Type(value = Layer.Concat.class, name = "concat"),
    @JsonSubTypes.Type(value = Layer.Combine.class, name = "combine"),
    @JsonSubTypes.Type(value = Layer.Reduce.class, name = "reduce"),
    @JsonSubTypes.Type(value = Layer.Foreign.class, name = "foreign")
})
public sealed interface Layer {
    /** What every normalization adds to a variance before it takes the root. */
    float EPSILON = 1e-5f;

    /** The shape that it makes of its inputs' shapes. Throws if they do not suit it. */
    default List<Integer> outputShape(List<List<Integer>> inputs) {
        return only(inputs);
    }

    /** Its weights, named by their role alone. */
    default List<Parameter> parameters(List<List<Integer>> inputs) {
        return List.of();
    }

    /** How many floats it carries from one step of a sequence to the next. */
    default int stateSize() {
        return 0;
    }

    private static List<Integer> only(List<List<Integer>> inputs) {
        Checks.that(inputs.size() == 1, "a layer takes 1 input, but was given %d", inputs.size());
        return inputs.get(0);
    }

    private static int channels(List<List<Integer>> inputs) {
        return Shapes.last(only(inputs));
    }

    /** How many values become one. */
    enum Reduction {
        /** Their sum. */
        SUM,
        /** Their mean. */
        MEAN,
        /** The largest. */
        MAX
    }

    /** How two values become one. */
    enum Operator {
        /** The first plus the second. */
        ADD,
        /** The first minus the second. */
        SUBTRACT,
        /** The first times the second. */
        MULTIPLY
    }

    /** The values from {@code offset} on in a row of the network's input. */
    record Input(String part, int offset, List<Integer> shape) implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            Checks.that(inputs.isEmpty() && offset >= 0, "an input reads only from the network's input");
            return shape;
        }
    }

    /**
     * {@code x · weight + bias} along the last axis. With {@code noise} above 0, and outside {@link Network.Mode#ACT},
     * it adds {@code ((x * e) · weightNoise + biasNoise) * f}: the factorized noise of Fortunato et al. (2018).
     */
    record Dense(int units, double noise) implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            return Shapes.withLast(only(inputs), Checks.atLeast("a dense layer's units", units, 1));
        }

        @Override
        public List<Parameter> parameters(List<List<Integer>> inputs) {
            int in = channels(inputs);
            List<Parameter> parameters = new ArrayList<>(
                    List.of(Parameter.uniform("weight", in, in, units), Parameter.uniform("bias", in, units)));
            if (noise > 0) {
                parameters.add(Parameter.filled("weightNoise", noise / Math.sqrt(in), in, units));
                parameters.add(Parameter.filled("biasNoise", noise / Math.sqrt(in), units));
            }
            return parameters;
        }
    }

    /** A square convolution with zero padding. Its weight is height, width, channels, filters. */
    record Convolution(int filters, int size, int stride, int padding) implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            return Shapes.withLast(
                    Shapes.slide(only(inputs), size, stride, padding), Checks.atLeast("filters", filters, 1));
        }

        @Override
        public List<Parameter> parameters(List<List<Integer>> inputs) {
            int fanIn = Shapes.size(List.of(size, size, channels(inputs)));
            return List.of(
                    Parameter.uniform("weight", fanIn, size, size, channels(inputs), filters),
                    Parameter.uniform("bias", fanIn, filters));
        }
    }

    /** Square pooling without padding. */
    record Pool(Reduction reduction, int size, int stride) implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            return Shapes.slide(only(inputs), size, stride, 0);
        }
    }

    /** An activation. */
    record Activate(Activation activation) implements Layer {}

    /**
     * Normalizes each channel: by the batch's statistics while training, when the running ones also move by
     * {@code momentum} towards them, and by the running ones otherwise.
     */
    record BatchNorm(double momentum) implements Layer {
        @Override
        public List<Parameter> parameters(List<List<Integer>> inputs) {
            Checks.share("batch norm's momentum", momentum);
            int channels = channels(inputs);
            return List.of(
                    Parameter.filled("scale", 1, channels),
                    Parameter.filled("shift", 0, channels),
                    Parameter.buffer("mean", 0, channels),
                    Parameter.buffer("variance", 1, channels));
        }
    }

    /** Normalizes along the last axis, then scales and shifts. */
    record LayerNorm() implements Layer {
        @Override
        public List<Parameter> parameters(List<List<Integer>> inputs) {
            return List.of(
                    Parameter.filled("scale", 1, channels(inputs)), Parameter.filled("shift", 0, channels(inputs)));
        }
    }

    /**
     * Standardizes each channel of an input by the mean and variance of everything trained on so far, the current batch
     * included, and clips to within {@code limit} deviations.
     */
    record Standardize(double limit) implements Layer {
        @Override
        public List<Parameter> parameters(List<List<Integer>> inputs) {
            Checks.positive("the limit of standardized values", limit);
            return List.of(
                    Parameter.buffer("mean", 0, channels(inputs)),
                    Parameter.buffer("variance", 1, channels(inputs)),
                    Parameter.buffer("count", 0, 1));
        }
    }

    /** Maps each channel's range from {@code low} to {@code high} onto -1 to 1. */
    record Rescale(List<Double> low, List<Double> high) implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            int channels = channels(inputs);
            Checks.that(
                    low.size() == channels && high.size() == channels,
                    "low and high need %d values each, but have %d and %d",
                    channels,
                    low.size(),
                    high.size());
            for (int channel = 0; channel < channels; channel++) {
                Checks.positive("high minus low", high.get(channel) - low.get(channel));
            }
            return only(inputs);
        }
    }

    /** An LSTM over a vector. Gates are input, forget, cell, output; its state is the hidden values, then the cells. */
    record Lstm(int units) implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            Checks.that(only(inputs).size() == 1, "an LSTM needs a vector, but the shape is %s", only(inputs));
            return List.of(Checks.between("an LSTM's units", units, 1, 1 << 13));
        }

        @Override
        public List<Parameter> parameters(List<List<Integer>> inputs) {
            return List.of(
                    Parameter.uniform("weight", units, channels(inputs), 4 * units),
                    Parameter.uniform("recurrent", units, units, 4 * units),
                    Parameter.uniform("bias", units, 4 * units));
        }

        @Override
        public int stateSize() {
            return 2 * units;
        }
    }

    /** The same values in another shape. */
    record Reshape(List<Integer> shape) implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            Checks.that(Shapes.size(shape) == Shapes.size(only(inputs)), "%s cannot become %s", only(inputs), shape);
            return shape;
        }
    }

    /** Joins its inputs along the last axis. */
    record Concat() implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            long others = inputs.stream()
                    .map(shape -> Shapes.withLast(shape, 1))
                    .distinct()
                    .count();
            Checks.that(others == 1, "shapes to join may differ only in their last axis, but are %s", inputs);
            long joined = inputs.stream().mapToLong(Shapes::last).sum();
            return Shapes.withLast(inputs.get(0), (int) Math.min(joined, Integer.MAX_VALUE));
        }
    }

    /** Combines two inputs value by value. The second may have one run of neighbouring axes of 1, and is repeated. */
    record Combine(Operator operator) implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            Checks.that(inputs.size() == 2, "%s takes 2 inputs, but was given %d", operator, inputs.size());
            Shapes.checkBroadcast(inputs.get(0), inputs.get(1));
            return inputs.get(0);
        }
    }

    /** Reduces the axes from {@code firstAxis} to {@code lastAxis}, both included, and leaves each at 1. */
    record Reduce(Reduction reduction, int firstAxis, int lastAxis) implements Layer {
        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            List<Integer> shape = new ArrayList<>(only(inputs));
            Checks.between(
                    "the first axis", firstAxis, 0, Checks.between("the last axis", lastAxis, 0, shape.size() - 1));
            Collections.fill(shape.subList(firstAxis, lastAxis + 1), 1);
            return List.copyOf(shape);
        }
    }

    /**
     * A stateless network from elsewhere, such as a user's own model, fed straight from the observation. Its weights
     * become the graph's, so they are optimized, copied and checkpointed like any others. A policy file holds the
     * network in Gannet's own layers, if it can be translated, and otherwise only its weights.
     *
     * @param model a new copy of the network on every call, with its starting weights
     * @param outputs its {@link Network#outputSize}
     * @param weights its {@link Network#parameters}
     */
    record Foreign(@JsonIgnore Supplier<Network> model, int outputs, List<Parameter> weights) implements Layer {
        @JsonCreator
        static Foreign withoutModel(
                @JsonProperty("outputs") int outputs, @JsonProperty("weights") List<Parameter> weights) {
            Supplier<Network> absent = () -> {
                throw new IllegalStateException("a file holds no model");
            };
            return new Foreign(absent, outputs, List.copyOf(weights));
        }

        /** Models cannot be compared, so two layers are equal if they have the same outputs and parameters. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Foreign that && outputs == that.outputs && weights.equals(that.weights);
        }

        @Override
        public int hashCode() {
            return 31 * outputs + weights.hashCode();
        }

        @Override
        public List<Integer> outputShape(List<List<Integer>> inputs) {
            only(inputs);
            return List.of(outputs);
        }

        @Override
        public List<Parameter> parameters(List<List<Integer>> inputs) {
            return weights;
        }
    }
}
