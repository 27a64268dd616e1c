package dev.gannet.nn;

import static dev.gannet.nn.Lanes.SLACK;

/**
 * Images seen as the tiles of a {@link WinogradConvolution}. A table says where each pixel of each tile lies, so that
 * padding and odd sizes need no copy and no loop of their own.
 */
final class WinogradTiles {
    /** An offset from a tile that is never inside an image. */
    private static final int NOWHERE = Integer.MIN_VALUE / 2;

    private final Lanes lanes;
    private final float[] array;
    private final int pieces;
    private final int[] pixelAt;

    private WinogradTiles(
            Lanes lanes, Window window, int height, int width, HostBuffer images, int outside, int... offsets) {
        int channels = images.size / (window.images() * height * width);
        this.lanes = lanes;
        this.array = images.array;
        this.pieces = channels / SLACK;
        this.pixelAt = new int[count(window) * pieces * offsets.length * offsets.length];
        int down = (window.outputHeight() + 1) / 2;
        int across = (window.outputWidth() + 1) / 2;
        for (int tile = 0, next = 0; next < pixelAt.length; tile++) {
            int image = tile / (down * across);
            int top = tile / across % down * 2;
            int left = tile % across * 2;
            for (int first = images.offset; first < images.offset + channels; first += SLACK) {
                for (int below : offsets) {
                    for (int beside : offsets) {
                        int row = top + below;
                        int column = left + beside;
                        boolean inside = row >= 0 && row < height && column >= 0 && column < width;
                        pixelAt[next++] =
                                inside ? first + ((image * height + row) * width + column) * channels : outside;
                    }
                }
            }
        }
    }

    static int count(Window window) {
        return window.images() * ((window.outputHeight() + 1) / 2) * ((window.outputWidth() + 1) / 2);
    }

    static WinogradTiles ofInputs(Lanes lanes, Window window, HostBuffer x) {
        int[] offsets = Product.steps(-window.padding(), 1, 4);
        return new WinogradTiles(lanes, window, window.height(), window.width(), x, x.zerosAt(), offsets);
    }

    static WinogradTiles ofOutputs(Lanes lanes, Window window, HostBuffer y) {
        return new WinogradTiles(lanes, window, window.outputHeight(), window.outputWidth(), y, -1, 0, 1);
    }

    /** Read in this order, they get their own transform from that of the inputs, but for the outer planes' sign. */
    static WinogradTiles ofOutputGradients(Lanes lanes, Window window, HostBuffer dy) {
        int[] offsets = {NOWHERE, 1, 0, NOWHERE};
        return new WinogradTiles(lanes, window, window.outputHeight(), window.outputWidth(), dy, dy.zerosAt(), offsets);
    }

    /** Fills the four planes of one row from these tiles. */
    void transform(int row, int first, int count, float[] planes, int plane) {
        lanes.transformRow(row, array, pixelAt, first * pieces, count * pieces, planes, plane);
    }

    /** Sets these tiles from all sixteen planes. */
    void restore(int first, int count, float[] planes, int plane, float floor) {
        for (int row = 0; row < 2; row++) {
            lanes.restoreRow(row, planes, plane, floor, array, pixelAt, first * pieces, count * pieces);
        }
    }
}
