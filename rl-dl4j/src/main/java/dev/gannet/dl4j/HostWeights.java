package dev.gannet.dl4j;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Parameter;
import dev.gannet.core.network.RunningMoments;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * A network's weights and gradients in the library's order. These are the true ones: DL4J's are laid out otherwise, and
 * are a copy that is renewed after a change.
 */
final class HostWeights {
    final List<Parameter> parameters;
    final float[] values;
    final float[] gradients;
    /** Whether DL4J's copy is out of date. */
    boolean changed = true;

    private final Map<String, Parameter> byName = new HashMap<>();
    private final Map<String, Integer> offsets = new HashMap<>();

    HostWeights(List<Parameter> parameters, float[] initial) {
        this.parameters = parameters;
        values = new float[Parameter.totalSize(parameters)];
        gradients = new float
                [Parameter.totalSize(
                        parameters.stream().filter(Parameter::trainable).toList())];
        int offset = 0;
        for (Parameter parameter : parameters) {
            byName.put(parameter.name(), parameter);
            offsets.put(parameter.name(), offset);
            offset += parameter.size();
        }
        write(initial);
    }

    void write(float[] from) {
        Checks.that(
                from.length == values.length, "the model has %d weights, but was given %d", values.length, from.length);
        changed |= !Arrays.equals(from, values);
        System.arraycopy(from, 0, values, 0, values.length);
    }

    int offset(String name) {
        return Objects.requireNonNull(offsets.get(name), name);
    }

    /** A copy of one parameter, as a row. */
    INDArray row(String name) {
        int size = Objects.requireNonNull(byName.get(name), name).size();
        return Values.columns(values, offset(name), 0, 1, size);
    }

    /** Merges rows into the statistics of a standardizing layer, which begin with this parameter. */
    void absorb(String mean, INDArray rows) {
        new RunningMoments(rows.columns()).absorb(Values.of(rows), values, offset(mean));
        changed = true;
    }

    /** Moves one parameter this share of the way to other values. */
    void blend(String name, INDArray towards, double share) {
        int at = offset(name);
        for (float target : Values.of(towards)) {
            values[at] = (float) ((1 - share) * values[at] + share * target);
            at++;
        }
        changed = true;
    }
}
