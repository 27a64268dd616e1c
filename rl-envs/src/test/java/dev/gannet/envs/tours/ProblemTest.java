package dev.gannet.envs.tours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Seeds;
import dev.gannet.envs.maps.LatLon;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemTest {
    private static final List<Site> SQUARE =
            List.of(new Site(0, 0, 1), new Site(3, 0, 2), new Site(3, 4, 10), new Site(0, 4, 3));

    @Test
    void aTourIsMeasuredWithTheDepotsPrizeAndTheWayHome() {
        Tour tour = Problem.of(SQUARE, Goal.share(0.5)).tour(0, 1, 2);
        assertThat(tour.length()).isEqualTo(12);
        assertThat(tour.prize()).isEqualTo(13);
        assertThat(tour.objective()).isCloseTo(9.5, within(1e-12));
    }

    @Test
    void everyKindOfWrongTourIsRefused() {
        Problem problem = Problem.of(SQUARE, Goal.budget(12));
        assertThatThrownBy(() -> problem.tour(1, 0)).hasMessageContaining("depot");
        assertThatThrownBy(() -> problem.tour(0, 1, 1)).hasMessageContaining("twice");
        assertThatThrownBy(() -> problem.tour(0, 4)).hasMessageContaining("not in the problem");
        assertThatThrownBy(() -> problem.tour(0, 1, 2, 3)).hasMessageContaining("over the budget");
        assertThatThrownBy(() -> problem.with(Goal.visitAll()).tour(0, 1, 2)).hasMessageContaining("must have 4");
    }

    @Test
    void aShareRoundsUpButNotForRoundingsSake() {
        assertThat(new Goal.Share(0.07, 1, 0).stops(101)).isEqualTo(8);
        assertThat(new Goal.Share(0.5, 1, 0).stops(6)).isEqualTo(4);
    }

    @Test
    void theGreedyRulesFollowTheirDefinitions() {
        Problem problem = Problem.of(SQUARE, Goal.budget(12));
        // Prize over distance is 10/5 from the depot; then 3/3 beats 2/4.
        assertThat(Heuristics.tsiligirides(problem).order()).containsExactly(0, 2, 3);
        assertThat(Heuristics.tsiligirides(problem.with(Goal.visitAll())).order())
                .containsExactly(0, 1, 2, 3);
        LocalSearch search = LocalSearch.ofMoves(10);
        assertThat(Heuristics.greedyPrize(problem.with(Goal.share(0.3)), search).order())
                .containsExactly(0, 2);
        assertThat(Heuristics.greedyPrize(problem, search).prize()).isEqualTo(14);
        assertThat(Heuristics.greedyPrize(problem.with(Goal.budget(9)), search).order())
                .containsExactly(0);
    }

    @ParameterizedTest
    @CsvSource({"20, 2, 4.08", "50, 3, 12.46", "100, 4, 25.69"})
    void tsiligiridesScoresAsPublishedOnTheGeneratedProblems(int sites, double budget, double published) {
        double mean = IntStream.range(0, 10_000)
                .mapToDouble(index -> Heuristics.tsiligirides(
                                Instances.orienteering(sites, budget, Seeds.evaluation(0, index)))
                        .prize())
                .average()
                .orElseThrow();
        assertThat(mean).isCloseTo(published, within(0.01 * published));
    }

    @Test
    void theTreeFindsTheNeighboursThatSortingDoes() {
        Distances distances = Instances.salesman(1021, 1).distances();
        int[][] neighbours = distances.neighbours();
        for (int site = 0; site < distances.size(); site += 7) {
            int from = site;
            Stream<Integer> sorted = IntStream.range(0, distances.size())
                    .boxed()
                    .sorted(Comparator.comparingDouble(to -> distances.between(from, to)));
            assertThat(neighbours[site])
                    .containsExactly(sorted.skip(1).limit(12).toArray(Integer[]::new));
        }
    }

    @Property(seed = "1")
    void distancesOnEarthAgreeWithGeodesics(@ForAll long seed) {
        UniformRandomProvider random = Seeds.random(seed);
        LatLon from = new LatLon(random.nextDouble(-89, 89), random.nextDouble(-179, 179));
        LatLon near = new LatLon(
                from.latitude() + random.nextDouble(-0.6, 0.6), from.longitude() + random.nextDouble(-0.6, 0.6));
        LatLon far = new LatLon(random.nextDouble(-90, 90), random.nextDouble(-180, 180));
        Distances distances = Distances.onEarth(List.of(from, near, far));
        assertThat(distances.between(0, 1)).isCloseTo(from.metresTo(near), within(0.02));
        if (from.metresTo(far) < 1e7) {
            assertThat(distances.between(0, 2)).isCloseTo(from.metresTo(far), within(1e-3 * from.metresTo(far)));
        }
    }

    @Test
    void clustersGetThePapersPrizes() {
        List<Site> sensors =
                List.of(new Site(290, 400, 5), new Site(310, 400, 3), new Site(600, 795, 1), new Site(600, 805, 1));
        SensorField field = SensorField.cluster(sensors, 2, 1);
        assertThat(field.clusters())
                .extracting(SensorCluster::centre)
                .containsExactlyInAnyOrder(new Site(300, 400, 8), new Site(600, 800, 2));
        assertThat(field.clusters()).extracting(SensorCluster::head).contains(sensors.get(0));
        // 8 * (1 + floor(49.5)) against 2 * 100.
        assertThat(field.problem(Goal.share(0.5)).sites())
                .containsExactlyInAnyOrder(new Site(0, 0, 0), new Site(0.3, 0.4, 1), new Site(0.6, 0.8, 0.5));
        assertThatThrownBy(() -> SensorField.cluster(sensors, 5, 1)).hasMessageContaining("different places");
    }

    @Test
    void aSeedDecidesAField() {
        assertThat(SensorField.random(20, 5, 1))
                .isEqualTo(SensorField.random(20, 5, 1))
                .isNotEqualTo(SensorField.random(20, 5, 2));
        assertThat(SensorField.random(20, 5, 1).clusters()).hasSize(20);
    }
}
