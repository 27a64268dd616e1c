package dev.gannet.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class ChoicesTest {
    private final Choices choices = new Choices(3);
    private final boolean[] legal = {true, true, true, true, false, true};
    private final float[] values = {9, 9, 9, 0, 100, (float) Math.log(3)};

    @Test
    void anIllegalActionIsNeitherBestNorDrawn() {
        float[] probabilities = new float[6];
        double entropy = choices.softmax(values, legal, 1, 1, probabilities, new float[6]);

        assertThat(choices.best(values, legal, 1)).isEqualTo(2);
        assertThat(probabilities).containsExactly(new float[] {0, 0, 0, 0.25f, 0, 0.75f}, within(1e-6f));
        assertThat(entropy).isCloseTo(0.562335, within(1e-6));
        UniformRandomProvider random = Seeds.random(1);
        int[] drawn = new int[3];
        int[] any = new int[3];
        for (int trial = 0; trial < 4000; trial++) {
            drawn[choices.draw(probabilities, 1, random)]++;
            any[choices.any(legal, 1, random)]++;
        }
        assertThat(drawn[1] + any[1]).isZero();
        assertThat(drawn[0]).isCloseTo(1000, within(100));
        assertThat(any[0]).isCloseTo(2000, within(100));
    }
}
