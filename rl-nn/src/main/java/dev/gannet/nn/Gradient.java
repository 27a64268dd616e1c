package dev.gannet.nn;

import dev.gannet.core.network.Layer;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects the contributions to one tensor's gradient while the backward steps are being written down. A lone
 * contribution is used where it lies, so that nothing is cleared or copied without need.
 */
final class Gradient {
    final boolean wanted;
    private final Program program;
    private final int size;
    private @Nullable Buffer total;
    /** The only buffer that may be added to in place; any other may be another tensor's gradient too. */
    private @Nullable Buffer own;

    private Supplier<Buffer> home;

    Gradient(Program program, int size, boolean wanted) {
        this.program = program;
        this.size = size;
        this.wanted = wanted;
        this.home = () -> program.kernels.allocate(size);
    }

    /** The sum of the contributions so far. */
    Optional<Buffer> total() {
        return Optional.ofNullable(total);
    }

    /** Asks for the total to end up in this buffer, which {@link #settle} makes sure of. */
    void belongsIn(Supplier<Buffer> place) {
        home = place;
    }

    /** Contributes the gradients of equal pieces, which are computed where they belong in the whole. */
    void inPieces(List<Gradient> pieces) {
        Gradient whole = new Gradient(program, size, wanted);
        for (int index = 0; index < pieces.size(); index++) {
            Gradient piece = pieces.get(index);
            int from = index * piece.size;
            piece.belongsIn(() -> whole.own().slice(from, piece.size));
        }
        program.derivative(() -> {
            if (wanted) {
                pieces.forEach(Gradient::settle);
                add(whole.own());
            }
        });
    }

    /** Contributes what earlier steps have computed. */
    void add(Buffer contribution) {
        if (!wanted) {
            return;
        }
        if (total == null) {
            total = contribution;
        } else {
            program.onBackward(
                    program.kernels.combine(Layer.Operator.ADD, new Axes(1, 1, size), total, contribution, own()));
            total = own();
        }
    }

    /** Contributes what a step writes to the buffer that it is given. */
    void compute(Function<Buffer, Runnable> step) {
        if (wanted) {
            computeAndShare(step);
        }
    }

    /** The same even if it is not wanted, and returns the contribution, which holds until the next one is added. */
    Buffer computeAndShare(Function<Buffer, Runnable> step) {
        Buffer contribution = total == null ? own() : program.kernels.allocate(size);
        program.onBackward(step.apply(contribution));
        add(contribution);
        return contribution;
    }

    /** Contributes through a step that can add to the total so far, if there is one, as it writes. */
    void accumulate(BiFunction<@Nullable Buffer, Buffer, Runnable> step) {
        if (wanted) {
            program.onBackward(step.apply(total, own()));
            total = own();
        }
    }

    /** Leaves the total, or zeros, in this gradient's own buffer. */
    void settle() {
        if (total != own()) {
            Buffer source = total == null ? program.kernels.allocate(size) : total;
            program.onBackward(program.kernels.copy(1, size, source, 0, own(), 0));
        }
    }

    private Buffer own() {
        if (own == null) {
            own = home.get();
        }
        return own;
    }
}
