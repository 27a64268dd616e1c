package dev.gannet.envs.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Archive;
import dev.gannet.core.Episode;
import dev.gannet.core.Seeds;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class WorldsTest {
    private static double blockedShare(CityPlan plan) {
        Navigation navigation =
                Navigation.builder().worlds(plan).uavsPerWorld(1).build();
        int blocked = 0;
        for (int seed = 0; seed < 2000; seed++) {
            navigation.reset(seed);
            Flight flight = navigation.flight();
            blocked += inSight(flight.world(), flight.position(), flight.goal().centre()) ? 0 : 1;
        }
        return blocked / 2000.0;
    }

    private static int fingerprint(Navigation navigation) {
        World world = navigation.flight().world();
        return Arrays.hashCode(IntStream.range(0, 200 * 200)
                .map(cell -> world.roof(cell % 200, cell / 200))
                .toArray());
    }

    @Test
    void theStraightLineIsBlockedAsOftenAsStated() {
        assertThat(blockedShare(CityPlan.SIMPLE)).isBetween(0.3, 0.38);
        assertThat(blockedShare(CityPlan.COMPLEX)).isGreaterThan(0.8);
    }

    @Property(seed = "1", tries = 200)
    void endsAreFreeFarApartAndBelowTheRoofs(@ForAll long seed) {
        Navigation navigation = Navigation.standard();
        navigation.reset(seed);
        Flight flight = navigation.flight();
        assertThat(flight.position().metresTo(flight.goal().centre())).isGreaterThanOrEqualTo(100);
        assertThat(List.of(flight.position(), flight.goal().centre()))
                .allMatch(end -> end.z() < 20 && !flight.world().blocked(end));
    }

    @Test
    void tenUavsShareAWorldButNotTheirEnds() {
        Navigation evaluating = Navigation.standard();
        Navigation training = Navigation.builder().buildForTraining();
        Set<Voxel> starts = new HashSet<>();
        List<Integer> worlds = new ArrayList<>();
        for (int episode = 0; episode < 20; episode++) {
            evaluating.reset(Seeds.evaluation(0, episode));
            starts.add(evaluating.path().get(0));
            Episode.play(training, NavigationBaselines.straight(), Seeds.training(0, episode));
            worlds.add(fingerprint(evaluating));
            worlds.add(fingerprint(training));
        }
        assertThat(starts).hasSize(20);
        assertThat(Set.copyOf(worlds.subList(0, 20))).hasSize(2);
        assertThat(Set.copyOf(worlds)).hasSize(4);
    }

    @Test
    void theLevelRisesAtFourFifthsAndStopsAtTheLast() {
        Course course = new Course(new Curriculum(3, 5, 0.8), 10);
        List<Integer> levels = new ArrayList<>();
        for (int arrivals : new int[] {3, 4, 0, 5, 5}) {
            IntStream.range(0, 5).forEach(flight -> course.record(flight < arrivals));
            levels.add(course.level());
        }
        assertThat(levels).containsExactly(1, 2, 2, 3, 3);
    }

    @Test
    void aRestoredCourseGoesOnInTheSameWorldAtTheSameLevel() throws IOException {
        Navigation.Builder builder = Navigation.builder().curriculum(new Curriculum(5, 2, 0.5));
        Navigation original = builder.buildForTraining();
        for (int seed = 1; seed <= 5; seed++) {
            Episode.play(original, NavigationBaselines.greedy(), -seed);
        }
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        Archive.save(original, saved);
        Navigation restored = builder.buildForTraining();
        Archive.restore(restored, new ByteArrayInputStream(saved.toByteArray()));
        Episode expected = Episode.play(original, NavigationBaselines.greedy(), -6);
        assertThat(expected.metrics().get("level")).isGreaterThan(1);
        assertThat(Episode.play(restored, NavigationBaselines.greedy(), -6)).isEqualTo(expected);
        assertThat(fingerprint(restored)).isEqualTo(fingerprint(original));
    }

    @Property(seed = "1", tries = 200)
    void theDistanceToAGoalIsThatOfItsNearestCell(
            @ForAll @IntRange(min = -12, max = 12) int x,
            @ForAll @IntRange(min = -12, max = 12) int y,
            @ForAll @IntRange(min = -12, max = 12) int z,
            @ForAll @IntRange(max = 6) int radius) {
        Goal goal = new Goal(new Voxel(0, 0, 0), radius);
        double nearest = IntStream.range(0, 13 * 13 * 13)
                .mapToObj(cell -> new Voxel(cell % 13 - 6, cell / 13 % 13 - 6, cell / 169 - 6))
                .filter(goal::holds)
                .mapToDouble(cell -> {
                    int[] offsets = {Math.abs(x - cell.x()), Math.abs(y - cell.y()), Math.abs(z - cell.z())};
                    Arrays.sort(offsets);
                    return Math.sqrt(3) * offsets[0]
                            + Math.sqrt(2) * (offsets[1] - offsets[0])
                            + offsets[2]
                            - offsets[1];
                })
                .min()
                .orElseThrow();
        assertThat(goal.metresFrom(x, y, z)).isCloseTo(nearest, within(1e-9));
    }

    @Property(seed = "1", tries = 50)
    void visitsAgreeWithAList(@ForAll long seed) {
        UniformRandomProvider random = Seeds.random(seed);
        Visits visits = new Visits();
        List<Voxel> list = new ArrayList<>();
        int[] counts = new int[Moves.COUNT];
        for (int step = 0; step < 40; step++) {
            Voxel cell = new Voxel(random.nextInt(4), random.nextInt(4), random.nextInt(4));
            visits.add(cell);
            list.add(cell);
            int columns = visits.around(cell, counts);
            for (int move = 0; move < Moves.COUNT; move++) {
                Voxel next = cell.after(move);
                assertThat(counts[move]).isEqualTo(Collections.frequency(list, next));
                assertThat((columns >> (move % 9)) % 2 == 1)
                        .isEqualTo(list.stream().anyMatch(other -> other.x() == next.x() && other.y() == next.y()));
            }
        }
    }

    @Property(seed = "1", tries = 30)
    void theWholeMapBoundsTheOtherBaselines(@ForAll long seed) {
        Navigation navigation = Navigation.builder()
                .worlds(new CityPlan(40, 12, 12, 3, 8, 5, 10))
                .stepLimit(500)
                .bound(true)
                .build();
        assertThat(Episode.play(navigation, NavigationBaselines.wholeMap(), seed)
                        .metrics()
                        .get("stretch"))
                .isCloseTo(1, within(1e-9));
        for (int rise : new int[] {0, 30}) {
            assertThat(Episode.play(navigation, NavigationBaselines.replanning(rise), seed)
                            .metrics()
                            .get("stretch"))
                    .isGreaterThan(1 - 1e-9);
        }
    }

    /** Whether the straight line between two cells' centres stays in free cells, tried every tenth of a metre. */
    static boolean inSight(World world, Voxel from, Voxel to) {
        int samples = (int) Math.ceil(10 * from.metresTo(to));
        for (int sample = 1; sample < samples; sample++) {
            double share = (double) sample / samples;
            if (world.blocked(
                    (int) Math.round(from.x() + share * (to.x() - from.x())),
                    (int) Math.round(from.y() + share * (to.y() - from.y())),
                    (int) Math.round(from.z() + share * (to.z() - from.z())))) {
                return false;
            }
        }
        return true;
    }
}
