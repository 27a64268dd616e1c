package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;

/** The Moving AI Lab's benchmark formats: {@code .map} grids and {@code .3dmap} voxel lists. */
final class MovingAiFormat {
    private MovingAiFormat() {}

    static OccupancyGrid readGrid(Path file) throws IOException {
        try (Words words = new Words(file)) {
            long width = -1;
            long height = -1;
            while (!words.expect("the line 'map'").lowerCase().equals("map")) {
                switch (words.lowerCase()) {
                    case "type" -> words.expect("the type");
                    case "width" -> width = words.expect("the width").whole("the width");
                    case "height" -> height = words.expect("the height").whole("the height");
                    default ->
                        throw words.failure(
                                "a MovingAI map starts with type, height, width and map, but here is %s",
                                quoted(words.text()));
                }
            }
            if (width == -1 || height == -1) {
                throw words.failure("the header has no %s", width == -1 ? "width" : "height");
            }
            MapLimits.checkCells(width, height);
            return rows(words, (int) width, (int) height);
        }
    }

    private static OccupancyGrid rows(Words words, int width, int height) throws IOException {
        BitSet free = new BitSet();
        for (int y = 0; y < height; y++) {
            if (!words.next()) {
                throw words.failure("the file ends after %d of its %d rows", y, height);
            }
            CharSequence row = words.text();
            if (row.length() != width) {
                throw words.failure("the row has %d cells, but the width is %d", row.length(), width);
            }
            for (int x = 0; x < width; x++) {
                switch (row.charAt(x)) {
                    case '.', 'G', 'g', 'S', 's' -> free.set((y + 1) * (width + 2) + x + 1);
                    case '@', 'O', 'o', 'T', 't', 'W', 'w' -> {}
                    default ->
                        throw words.failure(
                                "column %d is %s, which is neither free (.GS) nor blocked (@OTW)",
                                x, quoted(row.subSequence(x, x + 1)));
                }
            }
        }
        if (words.next()) {
            throw words.failure("there are more rows than the height of %d", height);
        }
        return new OccupancyGrid(width, height, 1, free);
    }

    static VoxelGrid readVoxels(Path file) throws IOException {
        try (Words words = new Words(file)) {
            if (!words.expect("the word 'voxel'").lowerCase().equals("voxel")) {
                throw words.failure("a voxel map starts with 'voxel', but here is %s", quoted(words.text()));
            }
            long[] size = triple(words.expect("the size"), "the size");
            MapLimits.checkVoxels(size[0], size[1], size[2]);
            VoxelGrid grid = new VoxelGrid((int) size[0], (int) size[1], (int) size[2]);
            long lastZ = 0;
            for (int last = words.line(); words.next(); last = words.line()) {
                if (words.line() == last) {
                    throw words.failure("the line has more than three numbers");
                }
                long[] at = triple(words, "a voxel");
                words.checkComplete((double) at[2], (double) lastZ);
                lastZ = at[2];
                for (int axis = 0; axis < 3; axis++) {
                    if (at[axis] < 0 || at[axis] >= size[axis]) {
                        throw words.failure(
                                "voxel %d %d %d is outside the map of %d by %d by %d",
                                at[0], at[1], at[2], size[0], size[1], size[2]);
                    }
                }
                grid.free.clear(grid.index((int) at[0], (int) at[1], (int) at[2]));
            }
            return grid;
        }
    }

    private static long[] triple(Words words, String what) throws IOException {
        int line = words.line();
        long[] values = {words.whole(what), 0, 0};
        for (int axis = 1; axis < 3; axis++) {
            if (!words.next() || words.line() != line) {
                throw new IllegalArgumentException("line " + line + ": " + what + " needs three numbers");
            }
            values[axis] = words.whole(what);
        }
        return values;
    }
}
