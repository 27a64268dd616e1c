package dev.gannet.nn;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.DivergenceException;
import dev.gannet.core.Stateful;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Adam (Kingma and Ba, 2015) with decays of 0.9 and 0.999, after clipping the gradient by its global norm. */
public final class Adam implements Stateful {
    private static final double MEAN_DECAY = 0.9;
    private static final double SQUARE_DECAY = 0.999;

    private final Weights weights;
    private final double maxGradientNorm;
    private final double epsilon;
    private final Buffer means;
    private final Buffer squares;
    private final Kernels.AdamFactors factors = new Kernels.AdamFactors();
    private final DoubleSupplier squaredNorm;
    private final Runnable update;
    private double meanDecayed = 1;
    private double squareDecayed = 1;

    private Adam(Weights weights, double maxGradientNorm, double epsilon) {
        Checks.that(maxGradientNorm > 0, "maxGradientNorm must be above 0, but is %s", maxGradientNorm);
        this.weights = weights;
        this.maxGradientNorm = maxGradientNorm;
        this.epsilon = Checks.positive("Adam's epsilon", epsilon);
        Kernels kernels = weights.kernels;
        means = kernels.allocate(weights.trainableSize);
        squares = kernels.allocate(weights.trainableSize);
        squaredNorm = kernels.sumOfSquares(weights.gradients());
        update = kernels.adam(
                factors, weights.gradients(), means, squares, weights.values.slice(0, weights.trainableSize));
        factors.meanDecay = (float) MEAN_DECAY;
        factors.squareDecay = (float) SQUARE_DECAY;
    }

    /**
     * An optimizer for these weights.
     *
     * @param maxGradientNorm a longer gradient is scaled down to this; infinity for no clipping
     * @param epsilon added to the root of the squared gradients' average, usually 1e-8
     */
    public static Adam of(Weights weights, double maxGradientNorm, double epsilon) {
        return new Adam(weights, maxGradientNorm, epsilon);
    }

    /**
     * Takes one step down the gradient of the latest backward pass.
     *
     * @throws ArithmeticException if clipping finds that the gradient is not finite; the weights are then unchanged
     */
    public void step(double learningRate) {
        weights.refresh();
        weights.refreshGradients();
        double scale = 1;
        if (maxGradientNorm < Double.POSITIVE_INFINITY) {
            double norm = Math.sqrt(squaredNorm.getAsDouble());
            if (!Double.isFinite(norm)) {
                throw new DivergenceException("the gradient's norm is " + norm);
            }
            scale = Math.min(1, maxGradientNorm / norm);
        }
        meanDecayed = decay(meanDecayed, MEAN_DECAY);
        squareDecayed = decay(squareDecayed, SQUARE_DECAY);
        double rootCorrection = Math.sqrt(1 - squareDecayed);
        factors.meanGain = (float) ((1 - MEAN_DECAY) * scale);
        factors.squareGain = (float) ((1 - SQUARE_DECAY) * scale * scale);
        factors.rate = (float) (learningRate * rootCorrection / (1 - meanDecayed));
        factors.epsilon = (float) (epsilon * rootCorrection);
        update.run();
        weights.publish();
    }

    private static double decay(double value, double factor) {
        return value < 1e-20 ? 0 : value * factor;
    }

    @Override
    public void persist(Archive archive) {
        meanDecayed = archive.value(meanDecayed);
        squareDecayed = archive.value(squareDecayed);
        float[] copy = new float[means.size()];
        for (Buffer buffer : List.of(means, squares)) {
            buffer.read(0, copy, 0, copy.length);
            archive.array(copy);
            buffer.write(0, copy, 0, copy.length);
        }
    }
}
