package dev.gannet.nn;

import java.util.Arrays;
import java.util.function.Function;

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
        int[] corners = window.corners(x.offset);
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
        int[] corners = window.corners(0);
        int[] pixels = pixels(window);
        Function<Scratch, float[]> unclaimedOfThread = splitter.perThread(() -> new float[channels]);
        return splitter.rows(window.images(), (long) y.size * pixels.length, (from, to, scratch) -> {
            float[] unclaimed = unclaimedOfThread.apply(scratch);
            Arrays.fill(dx.array, dx.offset + from * window.imageSize(), dx.offset + to * window.imageSize(), 0);
            for (int position = from * window.positions(); position < to * window.positions(); position++) {
                int corner = corners[position];
                int at = position * channels;
                if (largest) {
                    System.arraycopy(dy.array, dy.offset + at, unclaimed, 0, channels);
                }
                for (int pixel : pixels) {
                    int dxAt = dx.offset + corner + pixel;
                    if (largest) {
                        lanes.claim(
                                x.array,
                                x.offset + corner + pixel,
                                y.array,
                                y.offset + at,
                                unclaimed,
                                dx.array,
                                dxAt,
                                0,
                                channels);
                    } else {
                        lanes.mix(1, dy.array, dy.offset + at, 1, dx.array, dxAt, channels);
                    }
                }
            }
        });
    }

    private static int[] pixels(Window window) {
        return Arrays.stream(window.taps())
                .filter(tap -> tap % window.channels() == 0)
                .toArray();
    }
}
