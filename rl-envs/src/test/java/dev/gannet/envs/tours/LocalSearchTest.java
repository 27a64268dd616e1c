package dev.gannet.envs.tours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Seeds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

class LocalSearchTest {
    private static final LocalSearch SEARCH = LocalSearch.ofMoves(3000).threads(1);

    private static Goal goal(int kind, double budget) {
        return List.of(Goal.visitAll(), Goal.share(0.5), Goal.budget(budget)).get(kind);
    }

    @Test
    void theExactSolverAgreesWithASquareWorkedByHand() {
        List<Site> square = List.of(new Site(0, 0, 1), new Site(3, 0, 2), new Site(3, 4, 10), new Site(0, 4, 3));
        assertThat(ExactSolver.bestObjective(Problem.of(square, Goal.visitAll())))
                .isEqualTo(14);
        assertThat(ExactSolver.bestObjective(Problem.of(square, Goal.budget(12))))
                .isEqualTo(-14);
        assertThat(ExactSolver.bestObjective(Problem.of(square, Goal.budget(9))))
                .isEqualTo(-4);
        assertThat(ExactSolver.bestObjective(Problem.of(square, Goal.share(0.3))))
                .isCloseTo(0.9 * 6 - 0.1 * 3, within(1e-12));
    }

    @Property(seed = "1")
    void findsTheOptimumAmongPoints(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int sites, @ForAll @IntRange(max = 2) int kind) {
        Problem problem = Instances.orienteering(sites, 0, seed)
                .with(goal(kind, 3 * Seeds.random(~seed).nextDouble()));
        assertThat(SEARCH.solve(problem).objective()).isCloseTo(ExactSolver.bestObjective(problem), within(1e-9));
    }

    @Property(seed = "1")
    void findsTheOptimumOfMatricesThatBreakEveryRuleOfGeometry(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 8) int size,
            @ForAll @IntRange(max = 2) int kind,
            @ForAll boolean symmetric) {
        UniformRandomProvider random = Seeds.random(seed);
        double[][] rows = new double[size][size];
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                rows[from][to] = symmetric && to < from ? rows[to][from] : random.nextInt(10);
            }
        }
        double[] prizes = random.ints(size, 1, 6).asDoubleStream().toArray();
        Problem problem = Problem.of(Distances.matrix(rows), prizes, goal(kind, 10 + random.nextInt(10)));
        assertThat(SEARCH.solve(problem).objective()).isCloseTo(ExactSolver.bestObjective(problem), within(1e-9));
    }

    @Test
    void countedMovesGiveOneTourOnAnyNumberOfThreads() {
        Problem problem = Instances.orienteering(300, 6, 1);
        assertThat(SEARCH.threads(3).solve(problem).order())
                .isEqualTo(SEARCH.solve(problem).order());
        assertThat(SEARCH.seed(2).solve(problem).order())
                .isNotEqualTo(SEARCH.solve(problem).order());
    }

    @Test
    void neverReturnsWorseThanAStart() {
        Problem problem = Instances.orienteering(100, 4, 1);
        Tour good = SEARCH.solve(problem);
        LocalSearch brief = LocalSearch.ofMoves(1);
        assertThat(brief.solve(problem).prize()).isLessThan(good.prize());
        assertThat(brief.solve(problem, List.of(problem.tour(0), good)).prize()).isGreaterThanOrEqualTo(good.prize());
    }

    @Test
    void aTimeLimitThatHasPassedStillGivesAWholeTour() {
        assertThat(LocalSearch.forSeconds(1e-9)
                        .threads(3)
                        .solve(Instances.salesman(1500, 1))
                        .stops())
                .isEqualTo(1500);
    }

    @Test
    void sitesAtOnePlaceAndPrizesOfNothingEnd() {
        List<Site> sites = Collections.nCopies(1100, new Site(5, 5, 0));
        for (int kind = 0; kind < 3; kind++) {
            assertThat(LocalSearch.ofMoves(50)
                            .solve(Problem.of(sites, goal(kind, 0)))
                            .length())
                    .isZero();
        }
    }

    @Test
    void aBudgetThatFitsAllGivesTheShortestTour() {
        Problem problem = Instances.orienteering(12, 100, 3);
        assertThat(SEARCH.solve(problem).length())
                .isCloseTo(ExactSolver.bestObjective(problem.with(Goal.visitAll())), within(1e-9));
    }

    @Property(seed = "1", tries = 20)
    void theRingFollowsAListUnderRandomChangesAndUndos(@ForAll long seed) {
        UniformRandomProvider random = Seeds.random(seed);
        Problem problem = Instances.orienteering(15, 100, seed);
        Route route = new Route(problem);
        List<Integer> list = new ArrayList<>(List.of(0));
        List<Integer> marked = List.of(0);
        for (int change = 0; change < 200; change++) {
            int site = 1 + random.nextInt(15);
            int roll = random.nextInt(8);
            if (roll == 0) {
                route.undo();
                list = new ArrayList<>(marked);
            } else if (roll == 1) {
                route.mark();
                marked = List.copyOf(list);
            } else if (!list.contains(site)) {
                int place = random.nextInt(list.size());
                route.insert(site, list.get(place));
                list.add(place + 1, site);
            } else if (roll < 4) {
                route.remove(site);
                list.remove((Integer) site);
            } else {
                int first = list.indexOf(site);
                int last = random.nextInt(first, list.size());
                route.reverse(site, list.get(last));
                Collections.reverse(list.subList(first, last + 1));
                if (route.next(0) != list.get(1)) {
                    Collections.reverse(list.subList(1, list.size()));
                }
            }
            assertThat(route.order()).containsExactly(list.toArray(Integer[]::new));
            assertThat(IntStream.range(0, route.stops()).map(route::siteAt)).containsExactlyInAnyOrderElementsOf(list);
            assertThat(route.length()).isCloseTo(problem.length(route.order()), within(1e-9));
        }
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "GANNET_PUBLIC_DATA", matches = ".+")
    void comesWithinATenthOfAPercentOfThePublishedOptima() throws IOException {
        Path data = Path.of(System.getenv("GANNET_PUBLIC_DATA"));
        List<Double> gaps = new ArrayList<>();
        for (Path table : List.of(data.resolve("oplib/best-known.csv"), data.resolve("tsplib/optima.csv"))) {
            for (String row : Files.readAllLines(table).stream().skip(1).toList()) {
                String[] cells = row.split(",", -1);
                Problem problem = SiteFile.read(table.resolveSibling(cells[0])).problem();
                if (problem.size() <= 200) {
                    double optimum = cells.length > 4 ? -Double.parseDouble(cells[4]) : Double.parseDouble(cells[3]);
                    gaps.add((LocalSearch.ofMoves(20_000).solve(problem).objective() - optimum) / Math.abs(optimum));
                }
            }
        }
        assertThat(gaps).isNotEmpty().allMatch(gap -> gap >= 0);
        assertThat(gaps.stream().mapToDouble(gap -> gap).sum() / gaps.size()).isLessThan(0.001);
    }
}
