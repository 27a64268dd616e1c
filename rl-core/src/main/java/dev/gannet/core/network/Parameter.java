package dev.gannet.core.network;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A named block of a network's weights.
 *
 * @param name its layer's name, a dot, and its role, such as {@code dense_0.weight}
 * @param shape its dimensions, the last varying fastest
 * @param trainable false for a buffer, such as batch norm's running mean, which has no gradient
 * @param centre the middle of the range that it is first drawn from
 * @param spread half the width of that range
 */
public record Parameter(String name, List<Integer> shape, boolean trainable, double centre, double spread) {
    /** Checks the shape. */
    public Parameter {
        shape = List.copyOf(shape);
        Checks.shape("the shape of " + name, shape);
    }

    /** Trainable, and first drawn evenly from within one over the root of {@code fanIn}, as PyTorch does. */
    public static Parameter uniform(String name, int fanIn, Integer... shape) {
        return new Parameter(name, List.of(shape), true, 0, 1 / Math.sqrt(fanIn));
    }

    /** Trainable, and first filled with one value. */
    public static Parameter filled(String name, double value, Integer... shape) {
        return new Parameter(name, List.of(shape), true, value, 0);
    }

    /** Not trainable, and first filled with one value. */
    public static Parameter buffer(String name, double value, Integer... shape) {
        return new Parameter(name, List.of(shape), false, value, 0);
    }

    /** The number of values. */
    public int size() {
        return Shapes.size(shape);
    }

    /** The number of values in all the parameters. */
    public static int totalSize(List<Parameter> parameters) {
        long total = parameters.stream().mapToLong(Parameter::size).sum();
        Checks.that(total <= Checks.MAX_VALUES, "%d weights are more than the limit of %d", total, Checks.MAX_VALUES);
        return (int) total;
    }

    /** Fresh values for the parameters, one after the other. */
    public static float[] initialValues(List<Parameter> parameters, long seed) {
        float[] values = new float[totalSize(parameters)];
        UniformRandomProvider random = Seeds.random(seed);
        int next = 0;
        for (Parameter parameter : parameters) {
            for (int end = next + parameter.size(); next < end; next++) {
                values[next] = (float) (parameter.centre + parameter.spread * (2 * random.nextFloat() - 1));
            }
        }
        return values;
    }

    /**
     * A copy of each parameter's part of the weights, by its name.
     *
     * @hidden
     */
    public static Map<String, float[]> split(List<Parameter> parameters, float[] weights) {
        FloatBuffer source = FloatBuffer.wrap(weights);
        Map<String, float[]> blocks = new LinkedHashMap<>();
        for (Parameter parameter : parameters) {
            float[] block = new float[parameter.size()];
            source.get(block);
            blocks.put(parameter.name(), block);
        }
        return blocks;
    }

    /**
     * The inverse of {@link #split}. Every block is asked for before memory is taken for the whole.
     *
     * @hidden
     */
    public static float[] join(List<Parameter> parameters, Function<Parameter, float[]> blockOf) {
        List<float[]> blocks = parameters.stream().map(blockOf).toList();
        FloatBuffer weights = FloatBuffer.allocate(totalSize(parameters));
        blocks.forEach(weights::put);
        return weights.array();
    }

    Parameter within(String layer) {
        return new Parameter(layer + "." + name, shape, trainable, centre, spread);
    }
}
