package dev.gannet.core.replay;

import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import java.util.Arrays;

/** Packs an observation and its mask into ints, as tightly as each part's kind allows. */
final class RowCodec {
    private static final float[] BYTE_VALUES = new float[256];
    private static final float[] BYTE_BITS = new float[256 * Byte.SIZE];

    static {
        for (int value = 0; value < 256; value++) {
            BYTE_VALUES[value] = value / 255f;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                BYTE_BITS[value * Byte.SIZE + bit] = (value >> bit) & 1;
            }
        }
    }

    private final Part.Kind[] kinds;
    private final int[] sizes;
    private final int maskSize;
    private final int maskAt;

    RowCodec(Spec spec) {
        kinds = spec.parts().stream().map(Part::kind).toArray(Part.Kind[]::new);
        sizes = spec.parts().stream().mapToInt(Part::size).toArray();
        maskSize = spec.masked() ? spec.actions() : 0;
        maskAt = spec.parts().stream()
                .mapToInt(part -> words(part.kind(), part.size()))
                .sum();
    }

    private static int words(Part.Kind kind, int values) {
        return switch (kind) {
            case FLOAT -> values;
            case BYTE -> (values + 3) >> 2;
            case BIT -> (values + 31) >> 5;
        };
    }

    int words() {
        return maskAt + words(Part.Kind.BIT, maskSize);
    }

    void encode(float[] values, boolean[] mask, int[] row, int rowAt) {
        Arrays.fill(row, rowAt, rowAt + words(), 0);
        for (int part = 0, from = 0, at = rowAt;
                part < sizes.length;
                from += sizes[part], at += words(kinds[part], sizes[part]), part++) {
            int size = sizes[part];
            switch (kinds[part]) {
                case FLOAT -> encodeFloats(values, from, size, row, at);
                case BYTE -> {
                    for (int i = 0; i < size; i++) {
                        row[at + (i >> 2)] |= (int) (values[from + i] * 255 + 0.5f) << (i * Byte.SIZE);
                    }
                }
                case BIT -> {
                    for (int i = 0; i < size; i++) {
                        row[at + (i >> 5)] |= (int) values[from + i] << i;
                    }
                }
            }
        }
        for (int action = 0; action < maskSize; action++) {
            row[rowAt + maskAt + (action >> 5)] |= (mask[action] ? 1 : 0) << action;
        }
    }

    void decode(int[] row, int rowAt, float[] values, int valuesAt) {
        for (int part = 0, to = valuesAt, at = rowAt;
                part < sizes.length;
                to += sizes[part], at += words(kinds[part], sizes[part]), part++) {
            int size = sizes[part];
            switch (kinds[part]) {
                case FLOAT -> decodeFloats(row, at, size, values, to);
                case BYTE -> {
                    for (int i = 0; i < size; i++) {
                        values[to + i] = BYTE_VALUES[(row[at + (i >> 2)] >>> (i * Byte.SIZE)) & 0xff];
                    }
                }
                case BIT -> {
                    for (int i = 0; i < size; i += Byte.SIZE) {
                        int bits = (row[at + (i >> 5)] >>> i) & 0xff;
                        System.arraycopy(BYTE_BITS, bits * Byte.SIZE, values, to + i, Math.min(Byte.SIZE, size - i));
                    }
                }
            }
        }
    }

    void decodeMask(int[] row, int rowAt, boolean[] masks, int masksRow) {
        for (int action = 0; action < maskSize; action++) {
            masks[masksRow * maskSize + action] = ((row[rowAt + maskAt + (action >> 5)] >>> action) & 1) != 0;
        }
    }

    static void encodeFloats(float[] values, int from, int size, int[] row, int at) {
        for (int i = 0; i < size; i++) {
            row[at + i] = Float.floatToRawIntBits(values[from + i]);
        }
    }

    static void decodeFloats(int[] row, int at, int size, float[] values, int to) {
        for (int i = 0; i < size; i++) {
            values[to + i] = Float.intBitsToFloat(row[at + i]);
        }
    }
}
