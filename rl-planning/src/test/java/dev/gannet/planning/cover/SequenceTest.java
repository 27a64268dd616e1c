package dev.gannet.planning.cover;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SequenceTest {
    @Property(seed = "1", tries = 30)
    void behavesAsAPlainList(@ForAll long seed, @ForAll @IntRange(min = 6, max = 400) int size) {
        Random random = new Random(seed);
        List<Integer> list = IntStream.range(0, size).boxed().toList();
        Sequence sequence = new Sequence(IntStream.range(0, size).toArray());
        for (int round = 0; round < 100; round++) {
            int[] cuts = random.ints(0, size - 1)
                    .distinct()
                    .limit(2 + random.nextInt(4))
                    .sorted()
                    .toArray();
            List<Integer> order =
                    new ArrayList<>(IntStream.range(0, cuts.length - 1).boxed().toList());
            Collections.shuffle(order, random);
            order.replaceAll(stretch -> random.nextBoolean() ? ~stretch : stretch);
            sequence.rearrange(
                    IntStream.of(cuts).map(list::get).toArray(),
                    cuts.length,
                    order.stream().mapToInt(i -> i).toArray());

            List<Integer> next = new ArrayList<>(list.subList(0, cuts[0] + 1));
            for (int stretch : order) {
                int i = Math.max(stretch, ~stretch);
                List<Integer> part = new ArrayList<>(list.subList(cuts[i] + 1, cuts[i + 1] + 1));
                if (stretch < 0) {
                    Collections.reverse(part);
                }
                next.addAll(part);
            }
            next.addAll(list.subList(next.size(), size));
            list = next;
            assertThat(list.stream().mapToInt(sequence::position).toArray())
                    .isEqualTo(IntStream.range(0, size).toArray());
        }
        assertThat(IntStream.of(sequence.toArray()).boxed().toList()).isEqualTo(list);
    }
}
