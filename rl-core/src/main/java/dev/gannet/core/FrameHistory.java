package dev.gannet.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An episode's latest observations as one row of network input. Each part's frames are stacked along its last axis,
 * oldest first; until there are enough, the first observation stands for those before it.
 */
public final class FrameHistory implements Stateful {
    private final int frames;
    private final int[] widths;
    private final float[] values;
    private final boolean[] mask;
    private boolean empty = true;

    /** A history of this many frames. With 1 it only lays the parts end to end. */
    public FrameHistory(Spec spec, int frames) {
        this.frames = frames;
        this.widths = spec.parts().stream()
                .mapToInt(part -> part.shape().get(part.shape().size() - 1))
                .toArray();
        this.values = new float[stacked(spec, frames).size()];
        this.mask = new boolean[spec.actions()];
        Arrays.fill(mask, true);
    }

    /** The spec of what the network sees. */
    public static Spec stacked(Spec spec, int frames) {
        Checks.between("frameHistory", frames, 1, 1024);
        List<Part> parts = new ArrayList<>();
        for (Part part : spec.parts()) {
            List<Integer> shape = new ArrayList<>(part.shape());
            shape.add((int) Math.min(Integer.MAX_VALUE, (long) frames * shape.remove(shape.size() - 1)));
            parts.add(new Part(part.name(), part.kind(), shape));
        }
        return new Spec(parts, spec.actions(), spec.masked());
    }

    /** Forgets the episode, so that the next observation is a first one. */
    public void clear() {
        empty = true;
    }

    /** Drops the oldest frame and adds this one. */
    public void add(Observation observation) {
        for (int frame = empty ? frames : 1; frame > 0; frame--) {
            push(observation);
        }
        empty = false;
    }

    private void push(Observation observation) {
        int at = 0;
        for (int index = 0; index < widths.length; index++) {
            float[] part = observation.part(index);
            int width = frames == 1 ? part.length : widths[index];
            // One shift ages every frame; each pixel's oldest spills into the place of its neighbour's newest.
            System.arraycopy(values, at + width, values, at, frames * part.length - width);
            for (int from = 0; from < part.length; from += width) {
                System.arraycopy(part, from, values, at + from * frames + (frames - 1) * width, width);
            }
            at += frames * part.length;
        }
        boolean[] legal = observation.mask();
        if (legal != null) {
            System.arraycopy(legal, 0, mask, 0, mask.length);
        }
    }

    /** The live row of values. */
    public float[] values() {
        return values;
    }

    /** The live mask of the newest observation, all true if it has none. */
    public boolean[] mask() {
        return mask;
    }

    @Override
    public void persist(Archive archive) {
        archive.array(values);
        archive.array(mask);
        empty = archive.value(empty);
    }
}
