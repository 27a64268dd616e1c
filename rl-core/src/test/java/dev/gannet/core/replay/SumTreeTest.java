package dev.gannet.core.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.Archive;
import dev.gannet.core.Seeds;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class SumTreeTest {
    private static SumTree of(double... weights) {
        SumTree tree = new SumTree(weights.length);
        for (int leaf = 0; leaf < weights.length; leaf++) {
            tree.set(leaf, weights[leaf]);
        }
        return tree;
    }

    private static int find(SumTree tree, double mass) {
        int[] leaf = new int[1];
        tree.find(new double[] {mass}, leaf);
        return leaf[0];
    }

    @Test
    void doesNotDrift() {
        SumTree tree = of(1e17, 1);
        tree.set(0, 0);
        assertThat(tree.total()).isEqualTo(1);
    }

    @Test
    void neverEndsOnAnEmptyLeaf() {
        assertThat(find(of(1, 0), 1)).isEqualTo(0);
        assertThat(find(of(0, 1), 0)).isEqualTo(1);
    }

    @Test
    void aMassOnABoundaryGoesRight() {
        int[] hits = new int[3];
        IntStream.rangeClosed(0, 16).forEach(mass -> hits[find(of(10, 5, 2), mass)]++);
        assertThat(hits).containsExactly(10, 5, 2);
    }

    @Test
    void refusesWeightsThatWouldPoisonIt() {
        for (double weight : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY}) {
            assertThatThrownBy(() -> of(weight)).hasMessageContaining("finite and not negative");
        }
    }

    @Property(seed = "1")
    void agreesWithAPlainArray(@ForAll @IntRange(min = 1, max = 700) int capacity, @ForAll long seed)
            throws IOException {
        UniformRandomProvider random = Seeds.random(seed);
        SumTree tree = new SumTree(capacity);
        double[] twin = new double[capacity];
        for (int change = 0; change < 200; change++) {
            int leaf = random.nextInt(capacity);
            twin[leaf] = random.nextInt(3) * random.nextInt(50);
            tree.set(leaf, twin[leaf]);
            if (change == 100) {
                ByteArrayOutputStream saved = new ByteArrayOutputStream();
                Archive.save(tree, saved);
                tree = new SumTree(capacity);
                Archive.restore(tree, new ByteArrayInputStream(saved.toByteArray()));
            }
            double total = Arrays.stream(twin).sum();
            assertThat(tree.total()).isEqualTo(total);
            assertThat(tree.least())
                    .isEqualTo(Arrays.stream(twin).filter(w -> w > 0).min().orElse(0));
            if (total > 0) {
                int mass = random.nextInt((int) total + 1);
                assertThat(find(tree, mass)).isEqualTo(scan(twin, mass));
            }
        }
    }

    private static int scan(double[] weights, double mass) {
        int found = -1;
        double sum = 0;
        for (int leaf = 0; leaf < weights.length && sum <= mass; leaf++) {
            found = weights[leaf] > 0 ? leaf : found;
            sum += weights[leaf];
        }
        return found;
    }
}
