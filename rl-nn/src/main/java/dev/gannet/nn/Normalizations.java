package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Function;

/** Layer norm, batch norm and the scaling of observations. */
final class Normalizations {
    private Normalizations() {}

    static Tensor normalize(Tensor x) {
        Program program = x.program;
        Tensor y = program.result(x.shape, x);
        Buffer factors = program.kernels.allocate(x.rows());
        program.onHost(program.kernels.normalize(x.value, y.value, factors));
        program.derivative(
                y, dy -> x.gradient.compute(dx -> program.kernels.normalizeGradient(y.value, factors, dy, dx)));
        return y;
    }

    static Tensor batchNorm(Tensor x, Function<String, Tensor> parameter, double momentum, boolean training) {
        Program program = x.program;
        Tensor runningMean = parameter.apply("mean");
        Tensor runningVariance = parameter.apply("variance");
        Tensor mean = training ? channelMeans(x) : runningMean;
        Tensor centred = x.minus(mean);
        Tensor variance = training ? channelMeans(centred.times(centred)) : runningVariance;
        if (training) {
            program.onHost(program.kernels.blend(mean.value, () -> momentum, runningMean.value));
            program.onHost(program.kernels.blend(variance.value, () -> momentum, runningVariance.value));
        }
        return centred.times(inverseRoot(variance).times(parameter.apply("scale")))
                .plus(parameter.apply("shift"));
    }

    static Tensor standardize(Tensor x, Function<String, Tensor> parameter, double limit, boolean training) {
        Checks.that(!x.gradient.wanted, "only observations can be standardized, not the output of a trained layer");
        Program program = x.program;
        Tensor mean = parameter.apply("mean");
        Tensor variance = parameter.apply("variance");
        if (training) {
            absorb(x, mean, variance, parameter.apply("count"));
        }
        Tensor y = x.minus(mean).times(inverseRoot(variance));
        program.onHost(program.kernels.clamp(y.value, (float) limit, y.value));
        return y;
    }

    /** Merges a batch into running moments: the variances mix, and so does the spread between the two means. */
    private static void absorb(Tensor x, Tensor mean, Tensor variance, Tensor count) {
        Program program = x.program;
        float[] seen = new float[1];
        float[] kept = new float[1];
        Tensor keptShare = program.input(1);
        program.onHost(() -> {
            count.read(seen);
            kept[0] = seen[0] / (seen[0] + x.rows());
            keptShare.write(kept);
            seen[0] += x.rows();
            count.write(seen);
        });
        Tensor batchMean = channelMeans(x);
        Tensor centred = x.minus(batchMean);
        Tensor drift = batchMean.minus(mean);
        Tensor spread =
                channelMeans(centred.times(centred)).plus(drift.times(keptShare).times(drift));
        DoubleSupplier rate = () -> (double) x.rows() / seen[0];
        program.onHost(program.kernels.blend(batchMean.value, rate, mean.value));
        program.onHost(program.kernels.blend(spread.value, rate, variance.value));
    }

    static Tensor rescale(Tensor x, List<Double> low, List<Double> high) {
        float[] middles = new float[x.width()];
        float[] factors = new float[x.width()];
        for (int channel = 0; channel < middles.length; channel++) {
            middles[channel] = (float) ((high.get(channel) + low.get(channel)) / 2);
            factors[channel] = (float) (2 / (high.get(channel) - low.get(channel)));
        }
        Tensor middle = x.program.input(x.width());
        Tensor factor = x.program.input(x.width());
        middle.write(middles);
        factor.write(factors);
        return x.minus(middle).times(factor);
    }

    private static Tensor channelMeans(Tensor x) {
        return x.reduce(Reduction.MEAN, 0, x.shape.length - 2).reshape(x.width());
    }

    private static Tensor inverseRoot(Tensor x) {
        Program program = x.program;
        Kernels kernels = program.kernels;
        Tensor y = program.result(x.shape, x);
        program.onHost(kernels.inverseRoot(x.value, y.value));
        if (x.gradient.wanted) {
            Tensor slope = y.times(y).times(y).affine(-0.5, 0);
            program.derivative(
                    y,
                    dy -> x.gradient.compute(dx ->
                            kernels.combine(Layer.Operator.MULTIPLY, new Axes(1, 1, x.size()), dy, slope.value, dx)));
        }
        return y;
    }
}
