package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Operator;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic beneath every layer. A method computes nothing: it binds buffers and sizes, and returns a step to be
 * run again and again without allocating. Outputs are overwritten, and matrices are row-major.
 */
interface Kernels {
    /** A buffer of zeros. */
    Buffer allocate(int size);

    /**
     * {@code c = activation(start + a · b)}, where {@code b} is {@code depth} by {@code columns}.
     *
     * @param transposed whether {@code a} is stored as its transpose
     * @param start one row for all rows, or a whole matrix, which may be {@code c}
     */
    Runnable multiply(
            Buffer a, boolean transposed, Buffer b, int depth, @Nullable Buffer start, Activation activation, Buffer c);

    /** The columns that a product needs to run at about its full speed. */
    int fullWidth();

    /** Runs two steps that do not depend on each other, each of about this much arithmetic. */
    Runnable together(Runnable first, Runnable second, long multiplyAdds);

    Runnable transpose(Buffer x, int rows, Buffer y);

    /** The version changes whenever the weight has, so what is made from the weight can be kept meanwhile. */
    Convolution convolution(Window window, Buffer x, Buffer weight, LongSupplier weightVersion);

    /** The largest of each window, or its sum. */
    Runnable pool(Window window, boolean largest, Buffer x, Buffer y);

    Runnable poolGradient(Window window, boolean largest, Buffer x, Buffer y, Buffer dy, Buffer dx);

    Runnable activate(Activation activation, Buffer x, Buffer y);

    Runnable activationGradient(Activation activation, Buffer y, Buffer dy, Buffer dx);

    /** {@code c = a operator b}, with {@code b} repeated along the middle axis. */
    Runnable combine(Operator operator, Axes axes, Buffer a, Buffer b, Buffer c);

    /** Sums the middle axis. */
    Runnable sum(Axes axes, Buffer x, Buffer y);

    /** {@code y = scale * x + shift}. */
    Runnable affine(Buffer x, float scale, float shift, Buffer y);

    /** Brings each value within {@code limit} of zero. */
    Runnable clamp(Buffer x, float limit, Buffer y);

    /** {@code y = 1 / sqrt(x + epsilon)}. */
    Runnable inverseRoot(Buffer x, Buffer y);

    /** Copies rows of {@code width} values, which lie a stride apart. */
    Runnable copy(int rows, int width, Buffer x, int xStride, Buffer y, int yStride);

    /** Gives each row a mean of 0 and a variance of 1, and keeps the factor that it was scaled by. */
    Runnable normalize(Buffer x, Buffer y, Buffer factors);

    Runnable normalizeGradient(Buffer y, Buffer factors, Buffer dy, Buffer dx);

    Runnable lstmCell(LstmCell cell, Buffer gateSums, Buffer hidden, Buffer cells);

    Runnable lstmCellGradient(LstmCell cell, Buffer dHidden, Buffer dCells, Buffer dGateSums, Buffer dPreviousCells);

    /** {@code target += rate * (source - target)}, with the rate read as the step runs. */
    Runnable blend(Buffer source, DoubleSupplier rate, Buffer target);

    /** Computes the sum of the squares on each call. */
    DoubleSupplier sumOfSquares(Buffer x);

    /** One step of Adam, with the factors read as the step runs. */
    Runnable adam(AdamFactors factors, Buffer gradients, Buffer means, Buffer squares, Buffer weights);

    /** The steps of one convolution. Those of the gradients must run after the forward one. */
    interface Convolution {
        Runnable forward(Buffer bias, Activation activation, Buffer y);

        Runnable inputGradient(Buffer dy, Buffer dx);

        /** Adds {@code start}, which may be {@code dWeight}. */
        Runnable weightGradient(Buffer dy, @Nullable Buffer start, Buffer dWeight);
    }

    /** What an LSTM cell's forward step leaves for its backward one. */
    record LstmCell(int rows, int units, Buffer previousCells, Buffer gates, Buffer squashedCells) {}

    /** Adam's settings for one step, with clipping folded into the gains and bias correction into the rate and epsilon. */
    final class AdamFactors {
        float meanGain;
        float squareGain;
        float meanDecay;
        float squareDecay;
        float rate;
        float epsilon;
    }
}
