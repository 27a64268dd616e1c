package dev.gannet.nn;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Stateful;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Parameter;
import dev.gannet.core.settings.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All the weights of one model and their gradients, side by side, so that an optimizer or a copy is a single pass. For
 * a network of another engine this is a mirror, read before each use and written back after it.
 */
public final class Weights implements Stateful {
    final Kernels kernels;
    final Buffer values;
    final int trainableSize;
    private final List<Parameter> parameters;
    private final Map<String, Integer> offsets = new HashMap<>();
    private final @Nullable Network mirrored;
    private final float[] staging;
    private @Nullable Buffer gradients;
    private @Nullable Weights blendSource;
    private Runnable blend = () -> {};
    private double blendRate;
    private long version;

    Weights(Kernels kernels, List<Parameter> parameters, float[] initial, @Nullable Network mirrored) {
        int size = Parameter.totalSize(parameters);
        this.kernels = kernels;
        this.parameters = List.copyOf(parameters);
        this.mirrored = mirrored;
        this.values = kernels.allocate(size);
        this.staging = new float[mirrored == null ? 0 : size];
        this.trainableSize = Parameter.totalSize(
                parameters.stream().filter(Parameter::trainable).toList());
        int offset = 0;
        for (Parameter parameter : parameters) {
            Checks.that(offsets.put(parameter.name(), offset) == null, "two parameters are named %s", parameter.name());
            Checks.that(
                    parameter.trainable() == (offset < trainableSize), "buffers must follow all trainable parameters");
            offset += parameter.size();
        }
        load(initial);
    }

    /** The live weights of a network. */
    public static Weights of(Network network) {
        return network instanceof GraphNetwork own
                ? own.store()
                : new Weights(SimdEngine.withThreads(1).kernels(), network.parameters(), network.weights(), network);
    }

    /** What the values are, in order. */
    public List<Parameter> parameters() {
        return parameters;
    }

    /** A copy of all values. */
    public float[] read() {
        refresh();
        float[] copy = new float[values.size()];
        values.read(0, copy, 0, copy.length);
        return copy;
    }

    /** Replaces all values. */
    public void write(float[] from) {
        load(from);
        publish();
    }

    /** Copies out the gradients of the trainable values, from the latest backward pass. */
    public void readGradients(float[] into) {
        refreshGradients();
        gradients().read(0, into, 0, trainableSize);
    }

    /** Moves every value, buffers included, this share of the way to another model's. At 1 that is an exact copy. */
    public void moveTowards(Weights source, double rate) {
        if (source != blendSource) {
            Checks.that(source.parameters.equals(parameters), "the two models have different parameters");
            blendSource = source;
            blend = kernels.blend(source.values, () -> blendRate, values);
        }
        blendRate = rate;
        source.refresh();
        refresh();
        blend.run();
        publish();
    }

    @Override
    public void persist(Archive archive) {
        float[] copy = read();
        archive.array(copy);
        if (archive.restoring()) {
            write(copy);
        }
    }

    Parameter parameter(String name) {
        return parameters.stream()
                .filter(parameter -> parameter.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Names.unknown("parameter", name, offsets.keySet()));
    }

    /** The part of {@link #values} or of {@link #gradients} that belongs to one parameter. */
    Buffer slice(Buffer all, Parameter parameter) {
        return all.slice(Objects.requireNonNull(offsets.get(parameter.name())), parameter.size());
    }

    /** Made on first use, since a policy needs none. */
    Buffer gradients() {
        if (gradients == null) {
            gradients = kernels.allocate(trainableSize);
        }
        return gradients;
    }

    void refresh() {
        if (mirrored != null) {
            mirrored.readWeights(staging);
            load(staging);
        }
    }

    void refreshGradients() {
        if (mirrored != null) {
            mirrored.readGradients(staging);
            gradients().write(0, staging, 0, trainableSize);
        }
    }

    long version() {
        return version;
    }

    /** Must follow every change to the values. */
    void publish() {
        version++;
        if (mirrored != null) {
            values.read(0, staging, 0, staging.length);
            mirrored.writeWeights(staging);
        }
    }

    private void load(float[] from) {
        if (from.length != values.size()) {
            throw Checks.failure("the model has %d weights, but was given %d", values.size(), from.length);
        }
        values.write(0, from, 0, from.length);
    }
}
