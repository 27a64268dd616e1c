package dev.gannet.core.replay;

import dev.gannet.core.Checks;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import java.util.ArrayList;
import java.util.List;

/** Moves single frames in and out of observations that are stacked as {@link FrameHistory} stacks them. */
final class FrameStacks {
    /** The spec of one frame. */
    final Spec frameSpec;

    final int frames;
    private final int[] sizes;
    private final int[] widths;

    FrameStacks(Spec stacked, int frames) {
        this.frames = frames;
        List<Part> parts = new ArrayList<>();
        widths = new int[stacked.parts().size()];
        for (Part part : stacked.parts()) {
            List<Integer> shape = new ArrayList<>(part.shape());
            int last = shape.remove(shape.size() - 1);
            Checks.that(last % frames == 0, "part '%s' is no stack of %d frames", part.name(), frames);
            shape.add(last / frames);
            widths[parts.size()] = last / frames;
            parts.add(new Part(part.name(), part.kind(), shape));
        }
        frameSpec = new Spec(parts, stacked.actions(), stacked.masked());
        sizes = parts.stream().mapToInt(Part::size).toArray();
    }

    void readNewest(float[] stack, float[] frame) {
        for (int part = 0, at = 0; part < sizes.length; part++) {
            int width = widths[part];
            for (int end = at + sizes[part]; at < end; at += width) {
                for (int value = 0; value < width; value++) {
                    frame[at + value] = stack[at * frames + (frames - 1) * width + value];
                }
            }
        }
    }

    /** Puts a frame in its place, where 0 is the oldest. */
    void write(float[] frame, int place, float[] stacks, int stackAt) {
        for (int part = 0, at = 0; part < sizes.length; part++) {
            int width = widths[part];
            for (int end = at + sizes[part]; at < end; at += width) {
                for (int value = 0; value < width; value++) {
                    stacks[stackAt + at * frames + place * width + value] = frame[at + value];
                }
            }
        }
    }
}
