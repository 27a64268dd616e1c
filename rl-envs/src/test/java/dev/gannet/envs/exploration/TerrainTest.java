package dev.gannet.envs.exploration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.envs.maps.OccupancyGrid;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TerrainTest {
    @Property(seed = "1", tries = 20)
    void aSeedGivesOneConnectedMapWithAtLeastTheAskedShareBlocked(@ForAll long seed) {
        OccupancyGrid map = Terrain.STANDARD.generate(seed);
        assertThat(map).isEqualTo(Terrain.STANDARD.generate(seed)).isEqualTo(map.largestRegion());
        assertThat(map).isNotEqualTo(Terrain.STANDARD.generate(seed + 1));
        assertThat(1 - map.freeCells() / 40_000.0).isGreaterThan(0.24);
    }

    @Test
    void aboutAQuarterIsBlocked() {
        double free = IntStream.range(0, 40)
                .map(seed -> Terrain.STANDARD.generate(seed).freeCells())
                .average()
                .orElseThrow();
        assertThat(1 - free / 40_000).isBetween(0.25, 0.29);
    }

    @Test
    void aShareOfZeroIsAPlain() {
        assertThat(new Terrain(50, 0, 96).generate(3).freeCells()).isEqualTo(2500);
    }
}
