package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Seeds;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StatisticsTest {
    @Test
    void theInterquartileMeanDropsAQuarterAtEachEnd() {
        Statistics statistics = Statistics.of(1000, 3, 4, 5, 6, 7, -9, 0);

        assertThat(statistics.mean().value()).isEqualTo(127);
        assertThat(statistics.interquartileMean().value()).isEqualTo(4.5);
    }

    @Test
    void theBootstrapOfACoinHasTheBinomialsQuantiles() {
        // Of 10 fair tosses, at most 1 head has probability 0.011 and at most 2 have 0.055.
        assertThat(Statistics.of(0, 0, 0, 0, 0, 1, 1, 1, 1, 1).mean())
                .usingRecursiveComparison()
                .withEqualsForType((first, second) -> Math.abs(first - second) < 1e-12, Double.class)
                .isEqualTo(new Statistics.Interval(0.5, 0.2, 0.8));
    }

    @Test
    void oneSeedHasNoInterval() {
        assertThat(Statistics.of(3).mean()).isEqualTo(new Statistics.Interval(3, Double.NaN, Double.NaN));
    }

    @Test
    void roundingClaimsNeitherAllNorNone() {
        assertThat(Figures.rounded(0.99999, 4)).isEqualTo("0.99999");
        assertThat(Figures.rounded(0.0003, 2)).isEqualTo("0.0003");
        assertThat(Figures.rounded(1, 2)).isEqualTo("1.00");
    }

    @Property(seed = "1")
    void aLogarithmicRangeStaysWithinItsBounds(@ForAll long seed) {
        assertThat((Double) Range.logarithmic(1.2345e-5, 1.2399e-5).draw(Seeds.random(seed)))
                .isBetween(1.2345e-5, 1.2399e-5);
    }
}
