package dev.gannet.core.replay;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Stateful;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A ring of rows shared by all streams. A row is an observation with the step taken from it, linked to its stream's
 * next row. Links point forward in time and the oldest row goes first, so while a row lives so do all that follow it.
 * A row's fields lie side by side, to cost one cache miss. Of a frame history it holds the newest frame, and the
 * others are read from the rows before it.
 */
final class RowStore implements Stateful {
    static final int NONE = -1;

    private static final int NEXT = 0;
    private static final int PREVIOUS = 1;
    private static final int ACTION = 2;
    private static final int REWARD = 3;
    private static final int DISCOUNT = 4;
    private static final int OBSERVATION = 5;
    /** Rows are kept in pages of about this many ints, as one array could not hold a million images. */
    private static final int PAGE_WORDS = 1 << 24;

    private final FrameStacks stacks;
    private final float[] frame;
    private final RowCodec codec;
    private final int slots;
    private final int observationSize;
    private final int stateAt;
    private final int stateSize;
    private final int width;
    private final int pageShift;
    private final int[][] pages;
    private long written;

    RowStore(ReplayLayout layout, int slots) {
        this.stacks = new FrameStacks(layout.spec(), layout.frames());
        this.frame = new float[stacks.frameSpec.size()];
        this.codec = new RowCodec(stacks.frameSpec);
        this.slots = slots;
        this.observationSize = layout.spec().size();
        this.stateAt = OBSERVATION + codec.words();
        this.stateSize = layout.stateSize();
        this.width = stateAt + stateSize;
        long megabytes = ((long) slots * width * Integer.BYTES) >> 20;
        Checks.that(
                megabytes < Runtime.getRuntime().maxMemory() >> 20,
                "a replay of %d steps needs %d MB, more than the JVM may use: lower its capacity or raise -Xmx",
                slots - 1,
                megabytes);
        this.pageShift = Integer.numberOfTrailingZeros(Integer.highestOneBit(Math.max(1, PAGE_WORDS / width)));
        this.pages = new int[((slots - 1) >> pageShift) + 1][];
        Arrays.setAll(pages, page -> new int[Math.min(1 << pageShift, slots - (page << pageShift)) * width]);
    }

    int frames() {
        return stacks.frames;
    }

    /** How many rows were ever written, which is also the number of the next. */
    long written() {
        return written;
    }

    int slotOf(long row) {
        return (int) (row % slots);
    }

    boolean holds(long row) {
        return row >= 0 && row >= written - slots;
    }

    boolean overwrittenSince(int slot, long thenWritten) {
        return written > thenWritten && Math.floorMod(slot - thenWritten, slots) < written - thenWritten;
    }

    /** Overwrites the oldest row, and returns the new one's number. A null state is zeros. */
    long append(float[] observation, boolean[] mask, float @Nullable [] state) {
        int slot = slotOf(written);
        int[] page = page(slot);
        int at = at(slot);
        page[at + NEXT] = NONE;
        page[at + PREVIOUS] = NONE;
        if (frames() > 1) {
            stacks.readNewest(observation, frame);
        }
        codec.encode(frames() > 1 ? frame : observation, mask, page, at + OBSERVATION);
        if (state == null) {
            Arrays.fill(page, at + stateAt, at + width, 0);
        } else {
            RowCodec.encodeFloats(state, 0, stateSize, page, at + stateAt);
        }
        return written++;
    }

    void link(int slot, int action, float reward, float discount, int next) {
        int[] page = page(slot);
        int at = at(slot);
        page[at + NEXT] = next;
        page[at + ACTION] = action;
        page[at + REWARD] = Float.floatToRawIntBits(reward);
        page[at + DISCOUNT] = Float.floatToRawIntBits(discount);
        page(next)[at(next) + PREVIOUS] = slot;
    }

    int next(int slot) {
        return field(slot, NEXT);
    }

    /** The row before, unless that has been overwritten: its successor then links to a newer row, or to none. */
    int previous(int slot) {
        int previous = field(slot, PREVIOUS);
        return previous != NONE && next(previous) == slot ? previous : NONE;
    }

    /** Reads the start of a row and the end of the next, only to bring what lies between them into cache. */
    int fetch(int slot) {
        return field(Math.max(0, next(slot)), width - 1);
    }

    int action(int slot) {
        return field(slot, ACTION);
    }

    float reward(int slot) {
        return Float.intBitsToFloat(field(slot, REWARD));
    }

    float discount(int slot) {
        return Float.intBitsToFloat(field(slot, DISCOUNT));
    }

    void readObservation(int slot, float[] observations, int row) {
        if (frames() == 1) {
            codec.decode(page(slot), at(slot) + OBSERVATION, observations, row * observationSize);
            return;
        }
        for (int place = frames() - 1, from = slot; place >= 0; place--) {
            codec.decode(page(from), at(from) + OBSERVATION, frame, 0);
            stacks.write(frame, place, observations, row * observationSize);
            // An episode's first frame stands for those before it.
            from = previous(from) == NONE ? from : previous(from);
        }
    }

    /** Whether a row still has all of its frames, or as many as its episode had by then. */
    boolean hasFrames(int slot) {
        for (int back = 1, from = slot; back < frames() && field(from, PREVIOUS) != NONE; back++) {
            from = previous(from);
            if (from == NONE) {
                return false;
            }
        }
        return true;
    }

    void readMask(int slot, boolean[] masks, int row) {
        codec.decodeMask(page(slot), at(slot) + OBSERVATION, masks, row);
    }

    void readState(int slot, float[] states, int row) {
        RowCodec.decodeFloats(page(slot), at(slot) + stateAt, stateSize, states, row * stateSize);
    }

    private int field(int slot, int field) {
        return page(slot)[at(slot) + field];
    }

    private int[] page(int slot) {
        return pages[slot >> pageShift];
    }

    private int at(int slot) {
        return (slot & ((1 << pageShift) - 1)) * width;
    }

    @Override
    public void persist(Archive archive) {
        Checks.that(archive.value(slots) == slots, "the replay was saved with another capacity");
        written = archive.value(written);
        long words = Math.min(written, slots) * width;
        for (int[] page : pages) {
            int used = (int) Math.min(words, page.length);
            archive.array(page, used);
            words -= used;
        }
    }
}
