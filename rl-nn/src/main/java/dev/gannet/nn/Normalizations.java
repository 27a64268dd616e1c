package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.RunningMoments;
import java.util.List;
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

    private static void absorb(Tensor x, Tensor mean, Tensor variance, Tensor count) {
        int width = x.width();
        RunningMoments moments = new RunningMoments(width);
        float[] rows = new float[x.size()];
        float[] weights = new float[2 * width + 1];
        x.program.onHost(() -> {
            x.read(rows);
            mean.value.read(0, weights, 0, width);
            variance.value.read(0, weights, width, width);
            count.value.read(0, weights, 2 * width, 1);
            moments.absorb(rows, weights, 0);
            mean.value.write(0, weights, 0, width);
            variance.value.write(0, weights, width, width);
            count.value.write(0, weights, 2 * width, 1);
        });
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
