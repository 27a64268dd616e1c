package dev.gannet.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What an agent sees at one moment: an array for each {@link Part} of the {@link Spec}, and a mask if the spec has one.
 *
 * <p>The arrays are not copied, so they must not change afterwards.
 */
public final class Observation {
    private final float[][] parts;
    private final boolean @Nullable [] mask;

    private Observation(float[][] parts, boolean @Nullable [] mask) {
        this.parts = parts;
        this.mask = mask;
    }

    /** An observation of one part. */
    public static Observation of(float... values) {
        return new Observation(new float[][] {values}, null);
    }

    /** An observation of several parts, in the order of the spec. */
    public static Observation ofParts(float[]... parts) {
        return new Observation(parts, null);
    }

    /** The same values, with true for each legal action. Only the last observation of an episode may have none. */
    public Observation withMask(boolean... legal) {
        return new Observation(parts, legal);
    }

    /** How many parts there are. */
    public int partCount() {
        return parts.length;
    }

    /** The values of one part. */
    public float[] part(int index) {
        return parts[index];
    }

    /** Which actions are legal, or null if all are. */
    public boolean @Nullable [] mask() {
        return mask;
    }

    /** Whether an action is legal. */
    public boolean allows(int action) {
        return mask == null || mask[action];
    }

    /** A hash of the values and the mask, to tell whether two observations are the same. */
    int fingerprint() {
        return 31 * Arrays.deepHashCode(parts) + Arrays.hashCode(mask);
    }

    /**
     * Checks this observation against a spec.
     *
     * @param mustAct whether an action will be chosen from it, so that one must be legal
     * @throws IllegalArgumentException naming the part and the value at fault
     */
    public void check(Spec spec, boolean mustAct) {
        if (parts.length != spec.parts().size()) {
            throw Checks.failure(
                    "the observation has %d parts, but the spec has %d",
                    parts.length, spec.parts().size());
        }
        for (int index = 0; index < parts.length; index++) {
            checkPart(spec.parts().get(index), parts[index]);
        }
        if (mask == null) {
            Checks.that(!spec.masked(), "the observation has no mask, but the spec says that it does");
            return;
        }
        Checks.that(spec.masked(), "the observation has a mask, but the spec does not: use Spec.withMask()");
        if (mask.length != spec.actions()) {
            throw Checks.failure("the mask has %d entries, but there are %d actions", mask.length, spec.actions());
        }
        boolean anyLegal = false;
        for (boolean legal : mask) {
            anyLegal |= legal;
        }
        Checks.that(anyLegal || !mustAct, "the mask has no legal action");
    }

    private static void checkPart(Part part, float[] values) {
        if (values.length != part.size()) {
            throw Checks.failure(
                    "part '%s' has %d values, but its shape %s needs %d",
                    part.name(), values.length, part.shape(), part.size());
        }
        // These forms are false for NaN, and need no branch that depends on whether a bit is 0 or 1.
        Part.Kind kind = part.kind();
        for (int index = 0; index < values.length; index++) {
            float value = values[index];
            boolean valid = kind == Part.Kind.FLOAT
                    ? value * 0 == 0
                    : kind == Part.Kind.BIT ? value * value - value == 0 : value * value - value <= 0;
            if (!valid) {
                throw Checks.failure(
                        "part '%s' holds %s at index %d, but its values must be %s",
                        part.name(), value, index, allowedValues(kind));
            }
        }
    }

    private static String allowedValues(Part.Kind kind) {
        return switch (kind) {
            case FLOAT -> "finite";
            case BYTE -> "from 0 to 1";
            case BIT -> "0 or 1";
        };
    }
}
