package dev.gannet.nn;

import java.util.stream.IntStream;

/** A window sliding over a batch of images, which are laid out as image, row, column, channel. */
record Window(int images, int height, int width, int channels, int rows, int columns, int stride, int padding) {
    int outputHeight() {
        return (height + 2 * padding - rows) / stride + 1;
    }

    int outputWidth() {
        return (width + 2 * padding - columns) / stride + 1;
    }

    int positions() {
        return outputHeight() * outputWidth();
    }

    int patchSize() {
        return rows * columns * channels;
    }

    int imageSize() {
        return height * width * channels;
    }

    /** Where each position begins, if there is no padding. */
    int[] corners(int offset) {
        int positions = positions();
        int across = outputWidth();
        return IntStream.range(0, images() * positions)
                .map(index -> offset
                        + index / positions * imageSize()
                        + (index % positions / across * width() + index % across) * stride() * channels())
                .toArray();
    }

    /** Where each value of a patch lies, from its corner. */
    int[] taps() {
        int run = columns() * channels();
        return IntStream.range(0, patchSize())
                .map(index -> index / run * width() * channels() + index % run)
                .toArray();
    }

    /** The same window over images that already have their padding. */
    Window padded() {
        return new Window(images, height + 2 * padding, width + 2 * padding, channels, rows, columns, stride, 0);
    }
}
