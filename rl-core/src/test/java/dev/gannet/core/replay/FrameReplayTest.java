package dev.gannet.core.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Archive;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class FrameReplayTest {
    private static final Spec SPEC = Spec.of(1, Part.floats("id", 1), Part.bits("image", 2, 1, 2));

    /** The naive twin is a map from each frame's number to the whole stack that it was the newest of. */
    @Property(tries = 200, seed = "1")
    void everyDrawnObservationIsTheStackThatWasStored(
            @ForAll @IntRange(min = 2, max = 4) int frames,
            @ForAll @IntRange(min = 8, max = 30) int capacity,
            @ForAll boolean recurrent,
            @ForAll long seed) {
        ReplayLayout steps =
                ReplayLayout.of(FrameHistory.stacked(SPEC, frames), seed).withFrames(frames);
        ReplayBuffer buffer =
                NStep.of(2, PrioritizedReplay.of(capacity)).create(recurrent ? steps.withSequences(1, 2, 2) : steps);
        List<ReplayBuffer.Writer> writers = List.of(buffer.newWriter(), buffer.newWriter());
        List<FrameHistory> histories = List.of(new FrameHistory(SPEC, frames), new FrameHistory(SPEC, frames));
        boolean[] running = new boolean[2];
        Map<Float, float[]> stacks = new HashMap<>();
        UniformRandomProvider random = Seeds.random(seed);
        ReplayBatch batch = new ReplayBatch(buffer.layout(), 16);
        int width = steps.spec().size();
        int checked = 0;

        for (float id = 1; id < 150; id++) {
            int stream = random.nextInt(5) == 0 ? 1 : 0;
            FrameHistory history = histories.get(stream);
            if (!running[stream]) {
                history.clear();
            }
            history.add(Observation.ofParts(
                    new float[] {id}, new float[] {random.nextInt(2), random.nextInt(2), random.nextInt(2), 1}));
            stacks.put(id, history.values().clone());
            boolean ended = running[stream] && random.nextInt(8) == 0;
            if (running[stream]) {
                writers.get(stream).add(0, 0, 1, ended, history.values(), history.mask(), new float[1]);
            } else {
                writers.get(stream).begin(history.values(), history.mask());
            }
            running[stream] = !ended;
            if (buffer.size() > 0) {
                buffer.sample(batch, 0);
                for (int at = 0; at < batch.observations().length; at += width, checked++) {
                    float[] drawn = Arrays.copyOfRange(batch.observations(), at, at + width);
                    assertThat(drawn).isEqualTo(stacks.get(drawn[frames - 1]));
                }
            }
        }
        assertThat(checked).isPositive();
    }

    @Test
    void aStepOfFourImagesTakesTheRoomOfOne() throws IOException {
        Spec stacked = FrameHistory.stacked(Spec.of(1, Part.bytes("screen", 84, 84, 1)), 4);
        ReplayBuffer buffer =
                UniformReplay.of(99).create(ReplayLayout.of(stacked, 1).withFrames(4));
        ReplayBuffer.Writer writer = buffer.newWriter();
        float[] stack = new float[stacked.size()];
        writer.begin(stack, new boolean[1]);
        for (int step = 0; step < 99; step++) {
            writer.add(0, 0, 1, false, stack, new boolean[1], new float[0]);
        }
        ByteArrayOutputStream saved = new ByteArrayOutputStream();

        Archive.save(buffer, saved);

        assertThat(saved.size() / 100).isBetween(84 * 84, 7100);
    }
}
