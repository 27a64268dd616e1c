package dev.gannet.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Part;
import dev.gannet.core.Schedule;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/** Values worked by hand, at a discount of 0.5. An observation is one number that names it. */
class ReplayTest {
    private static final ReplayLayout STEPS = ReplayLayout.of(Spec.vector(1, 2), 1);
    private static final boolean[] LEGAL = {true, true};

    private record Drawn(float from, float reward, float discount, float to) {}

    private static ReplayBuffer.Writer begin(ReplayBuffer buffer, float first) {
        ReplayBuffer.Writer writer = buffer.newWriter();
        writer.begin(new float[] {first}, LEGAL);
        return writer;
    }

    private static void add(ReplayBuffer.Writer writer, float reward, float next, boolean ended) {
        writer.add(0, reward, 0.5f, ended, new float[] {next}, LEGAL, new float[] {-next});
    }

    private static ReplayBatch sample(ReplayBuffer buffer) {
        ReplayBatch batch = new ReplayBatch(buffer.layout(), 256);
        buffer.sample(batch, 0);
        return batch;
    }

    private static Set<Drawn> everything(ReplayBuffer buffer) {
        ReplayBatch batch = sample(buffer);
        return IntStream.range(0, batch.size())
                .mapToObj(i -> new Drawn(
                        batch.observations()[i],
                        batch.rewards()[i],
                        batch.discounts()[i],
                        batch.observations()[batch.nextRows()[i]]))
                .collect(Collectors.toSet());
    }

    @Test
    void aFullRingEvictsTheOldest() {
        ReplayBuffer buffer = UniformReplay.of(3).create(STEPS);
        ReplayBuffer.Writer writer = begin(buffer, 0);
        IntStream.rangeClosed(1, 4).forEach(step -> add(writer, step, step, false));
        assertThat(everything(buffer)).extracting(Drawn::reward).containsExactlyInAnyOrder(2f, 3f, 4f);
    }

    @Test
    void aWindowStopsAtATimeLimitAndDiscountsOnlyItsOwnSteps() {
        ReplayBuffer buffer = NStep.of(3, UniformReplay.of(10)).create(STEPS);
        ReplayBuffer.Writer writer = begin(buffer, 0);
        add(writer, 1, 1, false);
        add(writer, 2, 8, true);
        writer.begin(new float[] {20}, LEGAL);
        add(writer, 100, 21, false);
        // With the last observation as its own value: 1 + 0.5 * 2 + 0.25 * 8.
        assertThat(everything(buffer)).containsExactlyInAnyOrder(new Drawn(0, 2, 0.25f, 8), new Drawn(1, 2, 0.5f, 8));
    }

    @Test
    void aWindowOfOneStepDiscountsOnce() {
        ReplayBuffer buffer = NStep.of(3, UniformReplay.of(10)).create(STEPS);
        add(begin(buffer, 0), 1, 8, true);
        assertThat(everything(buffer))
                .extracting(drawn -> drawn.reward() + drawn.discount() * drawn.to())
                .containsExactly(5f);
    }

    @Test
    void emptySlotsDoNotCountInTheLeastPriority() {
        ReplayBuffer buffer = PrioritizedReplay.of(4)
                .exponent(1)
                .correction(Schedule.constant(1))
                .create(STEPS);
        ReplayBuffer.Writer writer = begin(buffer, 1);
        add(writer, 0, 4, false);
        add(writer, 0, 0, false);
        ReplayBatch first = sample(buffer);
        buffer.prioritize(first, first.observations());

        ReplayBatch batch = sample(buffer);
        for (int index = 0; index < batch.size(); index++) {
            assertThat(batch.weights()[index]).isEqualTo(batch.observations()[index] == 1 ? 1 : 0.25f);
        }
        assertThat(IntStream.range(0, 256)
                        .filter(index -> batch.observations()[index] == 1)
                        .count())
                .isBetween(51L, 52L);
    }

    @Test
    void aPriorityForAnOverwrittenWindowIsDropped() {
        ReplayBuffer buffer = PrioritizedReplay.of(2).create(STEPS);
        ReplayBuffer.Writer writer = begin(buffer, 0);
        add(writer, 0, 1, false);
        ReplayBatch stale = sample(buffer);
        add(writer, 0, 2, false);
        add(writer, 0, 3, false);
        float[] errors = new float[stale.size()];
        Arrays.fill(errors, 1000);
        buffer.prioritize(stale, errors);
        assertThat(everything(buffer)).extracting(Drawn::from).containsExactlyInAnyOrder(1f, 2f);
    }

    @Test
    void aSequencesPriorityIgnoresItsPadding() {
        ReplayBuffer buffer = PrioritizedReplay.of(20)
                .exponent(1)
                .correction(Schedule.constant(1))
                .create(STEPS.withSequences(1, 4, 0));
        ReplayBuffer.Writer writer = begin(buffer, 0);
        add(writer, 0, 1, false);
        add(writer, 0, 2, true);
        ReplayBatch batch = new ReplayBatch(buffer.layout(), 1);
        buffer.sample(batch, 0);
        add(begin(buffer, 7), 0, 8, true);
        buffer.prioritize(batch, new float[] {1, -3, 99, 99});

        // The other window keeps the first priority, 1.
        assertThat(batch.lengths()).containsExactly(2);
        assertThat(sample(buffer).weights()).containsOnly(new float[] {1, 1 / 2.9f}, within(1e-6f));
    }

    @Test
    void aSequenceBurnsInFromTheStateStoredBeforeIt() {
        ReplayBuffer buffer = NStep.of(2, UniformReplay.of(6)).create(STEPS.withSequences(1, 2, 2));
        ReplayBuffer.Writer writer = begin(buffer, 0);
        IntStream.rangeClosed(1, 8).forEach(step -> add(writer, step, step, step == 8));
        ReplayBatch batch = sample(buffer);
        int size = batch.size();
        Set<Integer> starts = new HashSet<>();
        for (int window = 0; window < size; window++) {
            int start = (int) batch.observations()[window];
            starts.add(start);
            // Rows 0 and 1 are overwritten.
            int burnIn = Math.min(2, start - 2);
            assertThat(batch.burnInLengths()[window]).isEqualTo(burnIn);
            assertThat(batch.states()[window]).isEqualTo(burnIn - start);
            for (int step = 0; step < burnIn; step++) {
                assertThat(batch.burnIn()[step * size + window]).isEqualTo(start - burnIn + step);
            }
            assertThat(batch.lengths()[window]).isEqualTo(Math.min(2, 8 - start));
            for (int step = 0; step < batch.lengths()[window]; step++) {
                int at = start + step;
                assertThat(batch.rewards()[step * size + window]).isEqualTo(at + 1 + (at < 7 ? 0.5f * (at + 2) : 0));
                assertThat(batch.observations()[batch.nextRows()[step * size + window]])
                        .isEqualTo(Math.min(8, at + 2));
            }
        }
        assertThat(starts).containsExactlyInAnyOrder(2, 3, 4, 5, 6, 7);
    }

    /** The twin keeps every episode as a list, and numbers observations in the order that they were stored. */
    @Property(seed = "1")
    void interleavedStreamsAgreeWithListsOfEpisodes(
            @ForAll @IntRange(min = 1, max = 4) int n,
            @ForAll @IntRange(min = 4, max = 12) int capacity,
            @ForAll boolean prioritized,
            @ForAll long seed) {
        ReplayBuffer.Factory steps = NStep.of(n, UniformReplay.of(capacity));
        ReplayBuffer buffer = (prioritized ? PrioritizedReplay.of(steps) : steps).create(STEPS);
        List<ReplayBuffer.Writer> writers =
                Stream.generate(buffer::newWriter).limit(3).toList();
        Map<Integer, List<Integer>> running = new HashMap<>();
        List<List<Integer>> episodes = new ArrayList<>();
        UniformRandomProvider random = Seeds.random(seed);
        for (int row = 0; row < 60; row++) {
            int stream = random.nextInt(3) * random.nextInt(2);
            if (!running.containsKey(stream) || random.nextInt(10) == 0) {
                running.put(stream, new ArrayList<>(List.of(row)));
                episodes.add(running.get(stream));
                writers.get(stream).begin(new float[] {row}, LEGAL);
            } else {
                boolean ended = random.nextInt(6) == 0;
                (ended ? running.remove(stream) : running.get(stream)).add(row);
                add(writers.get(stream), row, row, ended);
            }
            Set<Drawn> expected = new HashSet<>();
            for (List<Integer> episode : episodes) {
                for (int start = 0; start + (running.containsValue(episode) ? n : 1) < episode.size(); start++) {
                    if (episode.get(start) >= row - capacity) {
                        expected.add(window(episode.subList(start, Math.min(episode.size(), start + n + 1))));
                    }
                }
            }
            assertThat(buffer.size()).isEqualTo(expected.size());
            if (!expected.isEmpty()) {
                assertThat(everything(buffer)).isEqualTo(expected);
            }
        }
    }

    private static Drawn window(List<Integer> rows) {
        float reward = 0;
        float discount = 1;
        for (int row : rows.subList(1, rows.size())) {
            reward += discount * row;
            discount /= 2;
        }
        return new Drawn(rows.get(0), reward, discount, rows.get(rows.size() - 1));
    }

    @Property(seed = "1")
    void packedPartsAndMasksComeBackAsTheyWent(
            @ForAll @IntRange(min = 1, max = 70) int size,
            @ForAll @IntRange(min = 1, max = 70) int actions,
            @ForAll long seed) {
        Spec spec = Spec.of(actions, Part.bits("a", size), Part.bytes("b", size), Part.floats("c", size))
                .withMask();
        UniformRandomProvider random = Seeds.random(seed);
        float[] values = new float[3 * size];
        for (int index = 0; index < size; index++) {
            values[index] = random.nextInt(2);
            values[size + index] = random.nextInt(256) / 255f;
            values[2 * size + index] = random.nextFloat(-1e9f, 1e9f);
        }
        boolean[] mask = new boolean[actions];
        for (int action = 0; action < actions; action++) {
            mask[action] = random.nextBoolean();
        }
        ReplayBuffer buffer = UniformReplay.of(1).create(ReplayLayout.of(spec, 1));
        ReplayBuffer.Writer writer = buffer.newWriter();
        writer.begin(new float[3 * size], new boolean[actions]);
        writer.add(0, 0, 0, true, values, mask, new float[0]);
        ReplayBatch batch = new ReplayBatch(buffer.layout(), 1);
        buffer.sample(batch, 0);

        assertThat(Arrays.copyOfRange(batch.observations(), 3 * size, 6 * size)).containsExactly(values);
        assertThat(Arrays.copyOfRange(batch.masks(), actions, 2 * actions)).containsExactly(mask);
    }

    @Test
    void aBufferLargerThanTheHeapIsRefusedAtOnce() {
        ReplayLayout images = ReplayLayout.of(Spec.of(2, Part.bytes("screen", 840, 840, 4)), 1);
        assertThatThrownBy(() -> UniformReplay.of(1_000_000_000).create(images))
                .hasMessageContaining("lower its capacity");
    }
}
