package dev.gannet.nn;

import java.util.Arrays;

/** Pooling and its gradient, over windows without padding. */
final class CpuPooling {
    private final Lanes lanes;
    private final Splitter splitter;

    CpuPooling(Lanes lanes, Splitter splitter) {
        this.lanes = lanes;
        this.splitter = splitter;
    }

    Runnable forward(Window window, boolean largest, HostBuffer x, HostBuffer y) {
        int channels = window.channels();
        int[] corners = CpuProducts.corners(window, x.offset);
        int[] pixels = pixels(window);
        return splitter.rows(corners.length, (long) y.size * pixels.length, (from, to, scratch) -> {
            for (int position = from; position < to; position++) {
                int at = y.offset + position * channels;
                System.arraycopy(x.array, corners[position], y.array, at, channels);
                for (int pixel = 1; pixel < pixels.length; pixel++) {
                    if (largest) {
                        lanes.keepLarger(x.array, corners[position] + pixels[pixel], y.array, at, channels);
                    } else {
                        lanes.mix(1, x.array, corners[position] + pixels[pixel], 1, y.array, at, channels);
                    }
                }
            }
        });
    }

    Runnable backward(Window window, boolean largest, HostBuffer x, HostBuffer y, HostBuffer dy, HostBuffer dx) {
        int channels = window.channels();
        int[] corners = CpuProducts.corners(window, 0);
        int[] pixels = pixels(window);
        return splitter.rows(window.images(), (long) y.size * pixels.length, (from, to, scratch) -> {
            Arrays.fill(dx.array, dx.offset + from * window.imageSize(), dx.offset + to * window.imageSize(), 0);
            for (int position = from * window.positions(); position < to * window.positions(); position++) {
                int corner = corners[position];
                int at = position * channels;
                if (largest) {
                    for (int channel = 0; channel < channels; channel++) {
                        int winner = firstEqual(x, corner + channel, pixels, y.array[y.offset + at + channel]);
                        dx.array[dx.offset + corner + channel + winner] += dy.array[dy.offset + at + channel];
                    }
                } else {
                    for (int pixel : pixels) {
                        lanes.mix(1, dy.array, dy.offset + at, 1, dx.array, dx.offset + corner + pixel, channels);
                    }
                }
            }
        });
    }

    private static int firstEqual(HostBuffer x, int corner, int[] pixels, float value) {
        int bits = Float.floatToRawIntBits(value);
        int winner = 0;
        for (int pixel = pixels.length - 1; pixel >= 0; pixel--) {
            int difference = Float.floatToRawIntBits(x.array[x.offset + corner + pixels[pixel]]) ^ bits;
            // Which pixel won is unpredictable, so it is picked with a mask and not a branch.
            int keep = (difference | -difference) >> 31;
            winner = (winner & keep) | (pixels[pixel] & ~keep);
        }
        return winner;
    }

    private static int[] pixels(Window window) {
        return Arrays.stream(CpuProducts.taps(window))
                .filter(tap -> tap % window.channels() == 0)
                .toArray();
    }
}
