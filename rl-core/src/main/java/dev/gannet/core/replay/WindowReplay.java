package dev.gannet.core.replay;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The buffer itself: it tells a sampler which windows of the stored rows are whole, and reads those that it picks. */
final class WindowReplay implements ReplayBuffer {
    /** A sequence's priority is this much its largest error and the rest its mean (Kapturowski et al., 2019). */
    private static final double LARGEST_ERROR_SHARE = 0.9;

    private final ReplayLayout layout;
    private final int slots;
    private final Sampler sampler;
    private final SlotSet starts;
    /** Sequences overlap by half, so that an episode's first steps are trained on about as often as the rest. */
    private final int startEverySteps;

    private RowStore rows;
    private int size;

    WindowReplay(ReplayLayout layout, int capacity) {
        Checks.that(
                capacity >= layout.span() + layout.frames() - 1,
                "a replay of %d steps cannot hold a window of %d",
                capacity,
                layout.span() + layout.frames() - 1);
        this.slots = capacity + 1;
        this.layout = layout;
        this.rows = new RowStore(layout, slots);
        this.sampler = layout.sampler().create(slots, layout.seed());
        this.starts = new SlotSet(slots);
        this.startEverySteps = Math.max(1, layout.sequenceSteps() / 2);
    }

    @Override
    public ReplayLayout layout() {
        return layout;
    }

    @Override
    public Writer newWriter() {
        return new StreamWriter();
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void sample(ReplayBatch batch, long steps) {
        if (size == 0) {
            throw new IllegalStateException("the replay holds no finished window yet");
        }
        sampler.draw(batch.slots, batch.weights, steps);
        batch.drawnAt = rows.written();
        // A short loop first, in which the cache misses of all the windows overlap.
        for (int window = 0; window < batch.size(); window++) {
            batch.actions[window] = rows.fetch(batch.slots[window]);
        }
        for (int window = 0; window < batch.size(); window++) {
            if (layout.stateSize() == 0) {
                readStep(batch, window);
            } else {
                readSequence(batch, window);
                readBurnIn(batch, window);
            }
        }
    }

    private void readStep(ReplayBatch batch, int window) {
        int slot = batch.slots[window];
        int end = readTransition(slot, batch, window);
        batch.lengths[window] = 1;
        batch.nextRows[window] = batch.size() + window;
        readObservation(slot, batch, window);
        readObservation(end, batch, batch.size() + window);
    }

    private void readSequence(ReplayBatch batch, int window) {
        int slot = batch.slots[window];
        batch.lengths[window] = 0;
        for (int step = 0; step < batch.observationSteps(); step++) {
            int row = step * batch.size() + window;
            // Past the episode's end its last observation is repeated, which keeps batch statistics sane.
            readObservation(slot, batch, row);
            boolean last = rows.next(slot) == RowStore.NONE;
            if (step < layout.sequenceSteps()) {
                readTransition(slot, batch, row);
                batch.lengths[window] += last ? 0 : 1;
            }
            slot = last ? slot : rows.next(slot);
        }
    }

    /** Sums up to n rewards, and returns the slot at which they end. */
    private int readTransition(int first, ReplayBatch batch, int row) {
        int slot = first;
        double reward = 0;
        double discount = 1;
        int steps = 0;
        for (; steps < layout.returnSteps() && rows.next(slot) != RowStore.NONE; steps++) {
            reward += discount * rows.reward(slot);
            discount *= rows.discount(slot);
            slot = rows.next(slot);
        }
        batch.actions[row] = steps == 0 ? 0 : rows.action(first);
        batch.rewards[row] = (float) reward;
        batch.discounts[row] = (float) discount;
        batch.nextRows[row] = row + steps * batch.size();
        return slot;
    }

    private void readObservation(int slot, ReplayBatch batch, int row) {
        rows.readObservation(slot, batch.observations, row);
        rows.readMask(slot, batch.masks, row);
    }

    private void readBurnIn(ReplayBatch batch, int window) {
        int slot = batch.slots[window];
        int length = 0;
        for (;
                length < layout.burnInSteps()
                        && rows.previous(slot) != RowStore.NONE
                        && rows.hasFrames(rows.previous(slot));
                length++) {
            slot = rows.previous(slot);
        }
        batch.burnInLengths[window] = length;
        rows.readState(slot, batch.states, window);
        for (int step = 0; step < length; step++, slot = rows.next(slot)) {
            rows.readObservation(slot, batch.burnIn, step * batch.size() + window);
        }
    }

    @Override
    public void prioritize(ReplayBatch batch, float[] errors) {
        for (int window = 0; window < batch.size(); window++) {
            if (rows.overwrittenSince(batch.slots[window], batch.drawnAt) || !starts.contains(batch.slots[window])) {
                continue;
            }
            int length = batch.lengths[window];
            double largest = Math.abs(errors[window]);
            double sum = largest;
            for (int step = 1; step < length; step++) {
                double error = Math.abs(errors[step * batch.size() + window]);
                largest = Math.max(largest, error);
                sum += error;
            }
            double mean = length == 1 ? sum : sum / length;
            sampler.update(batch.slots[window], mean + LARGEST_ERROR_SHARE * (largest - mean));
        }
    }

    @Override
    public void persist(Archive archive) {
        // Version 1 stored whole stacks, and a buffer that was restored from it goes on doing so.
        int frames = archive.version() == 1 ? 1 : archive.value(rows.frames());
        if (frames != rows.frames()) {
            Checks.that(frames == 1 || frames == layout.frames(), "the replay was saved with another frame history");
            rows = new RowStore(layout.withFrames(frames), slots);
        }
        rows.persist(archive);
        sampler.persist(archive);
        starts.persist(archive);
        size = archive.value(size);
    }

    private final class StreamWriter implements Writer {
        /** The numbers of the episode's latest rows, by their step modulo the length. */
        private final long[] recent = new long[layout.span() + rows.frames()];
        /** The step of the newest row, or -1 between episodes. */
        private long newest = -1;

        @Override
        public void begin(float[] observation, boolean[] mask) {
            finish();
            newest = 0;
            Arrays.fill(recent, 0);
            recent[0] = append(observation, mask, null);
        }

        @Override
        public void add(
                int action,
                float reward,
                float discount,
                boolean ended,
                float[] next,
                boolean[] nextMask,
                float[] nextState) {
            if (newest < 0) {
                throw new IllegalStateException("begin an episode before adding a step");
            }
            long from = row(newest);
            long to = append(next, nextMask, nextState);
            recent[(int) (++newest % recent.length)] = to;
            // A stream that was silent for a whole turn of the ring has lost the row that it left from.
            if (rows.holds(from)) {
                rows.link(rows.slotOf(from), action, reward, discount, rows.slotOf(to));
            }
            admit(newest - layout.span());
            if (ended) {
                finish();
            }
        }

        private long append(float[] observation, boolean[] mask, float @Nullable [] state) {
            // The oldest row takes with it the windows that start there or need it as an earlier frame.
            int slot = rows.holds(rows.written() - slots) ? rows.slotOf(rows.written()) : RowStore.NONE;
            for (int frame = 0; frame < rows.frames() && slot != RowStore.NONE; frame++, slot = rows.next(slot)) {
                if (starts.contains(slot)) {
                    starts.remove(slot);
                    sampler.evict(slot);
                    size--;
                }
            }
            return rows.append(observation, mask, state);
        }

        /** The windows that were waiting for more steps are as long as they will get. */
        private void finish() {
            for (long step = newest - layout.span() + 1; step < newest; step++) {
                admit(step);
            }
            newest = -1;
        }

        private void admit(long step) {
            if (step >= 0 && step % startEverySteps == 0 && rows.holds(row(Math.max(0, step - rows.frames() + 1)))) {
                int slot = rows.slotOf(row(step));
                starts.add(slot);
                sampler.admit(slot);
                size++;
            }
        }

        private long row(long step) {
            return recent[(int) (step % recent.length)];
        }

        @Override
        public void persist(Archive archive) {
            newest = archive.value(newest);
            Arrays.setAll(recent, index -> archive.value(recent[index]));
        }
    }
}
