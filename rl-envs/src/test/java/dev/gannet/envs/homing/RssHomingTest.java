package dev.gannet.envs.homing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Baseline;
import dev.gannet.core.EnvironmentChecker;
import dev.gannet.core.Episode;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Scores;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RssHomingTest {
    private static RssHoming.Builder quiet() {
        return RssHoming.builder().fadingDb(0);
    }

    @ParameterizedTest
    @EnumSource(RssHoming.View.class)
    void passesTheChecker(RssHoming.View view) {
        EnvironmentChecker.check(RssHoming.builder().view(view)::build);
    }

    @Test
    void readingsAreThePathLossPlusTheAntennaGain() {
        RssHoming flight = quiet().start(0, 0).sensor(0, 100).build();
        flight.reset(1);
        // At 0.1 km the loss is 128.1 - 37.6. At 45 degrees off the gain is -12 (45 / 70)^2, and at 90, -19.837.
        assertThat(flight.readingsDb())
                .containsExactly(
                        new double[] {-110.337, -95.459, -90.5, -95.459, -110.337, -110.5, -110.5, -110.5},
                        within(1e-3));
    }

    @Test
    void fadingHasTheStatedSpread() {
        RssHoming flight = RssHoming.builder().start(0, 0).sensor(0, 100).build();
        double squares = 0;
        for (int seed = 0; seed < 4000; seed++) {
            flight.reset(seed);
            squares += Math.pow(flight.readingsDb()[2] + 90.5, 2);
        }
        assertThat(Math.sqrt(squares / 4000)).isCloseTo(4, within(0.15));
    }

    @Test
    void arrivesOnlyWhenNearerThanSevenMetres() {
        RssHoming flight =
                quiet().start(0, 0).sensor(17, 0).rewards(HomingReward.PAPER).build();
        flight.reset(1);
        assertThat(flight.step(0).reward()).isEqualTo(0.1);
        assertThat(flight.step(4).reward()).isEqualTo(-1);
        flight.step(0);
        assertThat(flight.step(0).ended()).isFalse();
        Step last = flight.step(0);
        assertThat(last.terminated()).isTrue();
        assertThat(last.reward()).isEqualTo(10.1);
        assertThat(flight.metrics()).isEqualTo(Map.of("success", 1.0, "metres", 25.0));
    }

    @Test
    void theDefaultReturnCountsWastedSteps() {
        Episode episode = Episode.play(quiet().start(0, 0).sensor(23, 0).build(), HomingBaselines.knownPosition(), 1);
        assertThat(episode.totalReward()).isCloseTo((23 - 7) / 5.0 - 4, within(1e-9));
    }

    @Test
    void pushingAtTheEdgeIsCutShortAtTheLimit() {
        RssHoming flight = quiet().start(2, 0).sensor(90, 90).build();
        Episode episode = Episode.play(flight, (environment, seed) -> observation -> 4, 1);
        assertThat(episode.metrics()).containsAllEntriesOf(Map.of("length", 200.0, "success", 0.0, "metres", 2.0));
    }

    @Test
    void aUavPlacedBesideItsSensorStaysThere() {
        RssHoming flight = RssHoming.builder().start(50, 50).sensor(50, 50).build();
        assertThat(Episode.play(flight, Baseline.random(), 1).metrics())
                .containsAllEntriesOf(Map.of("length", 1.0, "success", 1.0, "metres", 0.0));
    }

    @Test
    void theRankingNamesTheTwoStrongestDirections() {
        RssHoming flight = quiet().start(50, 50)
                .sensor(90, 40)
                .view(RssHoming.View.RANKING)
                .build();
        assertThat(flight.reset(1).part(0)).containsExactly(1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    }

    @Property(seed = "1", tries = 100)
    void withoutFadingOneFixFindsTheSensor(@ForAll long seed) {
        RssHoming flight = quiet().build();
        flight.reset(seed);
        SensorEstimate estimate = new SensorEstimate(70);
        estimate.add(flight.x(), flight.y(), flight.readingsDb());
        double range = Math.hypot(flight.sensorX() - flight.x(), flight.sensorY() - flight.y());
        assertThat(Math.hypot(flight.sensorX() - estimate.x(), flight.sensorY() - estimate.y()))
                .isLessThan(0.04 * range);
    }

    @Property(seed = "1", tries = 100)
    void staysInTheSquareAndNeverJumps(@ForAll long seed) {
        RssHoming flight = RssHoming.standard();
        flight.reset(seed);
        assertThat(flight.arrived()).isFalse();
        Episode.play(flight, Baseline.random(), seed);
        var trail = flight.trail();
        for (int index = 1; index < trail.size(); index++) {
            assertThat(trail.x(index)).isBetween(0.0, 100.0);
            assertThat(trail.y(index)).isBetween(0.0, 100.0);
            assertThat(Math.hypot(trail.x(index) - trail.x(index - 1), trail.y(index) - trail.y(index - 1)))
                    .isLessThan(5 + 1e-9);
        }
    }

    /** Each move is undone later, in another order, so the loops take any shape and may circle the sensor. */
    @Property(seed = "1", tries = 500)
    void noCycleOfMovesEarnsReward(
            @ForAll long seed,
            @ForAll boolean paper,
            @ForAll @Size(min = 1, max = 10) List<@IntRange(max = 7) Integer> out) {
        RssHoming flight = RssHoming.builder()
                .start(50, 50)
                .rewards(paper ? HomingReward.PAPER : HomingReward.FEWEST_STEPS)
                .build();
        flight.reset(seed);
        List<Integer> cycle = new ArrayList<>(out);
        out.stream().sorted().forEach(action -> cycle.add(Compass.turned(action, 4)));
        double total = 0;
        for (int action : cycle) {
            Step step = flight.step(action);
            if (step.ended()) {
                return;
            }
            total += step.reward();
        }
        assertThat(total).isNegative();
    }

    @Test
    void eachBaselineBeatsTheOneThatKnowsLess() {
        Evaluation<RssHoming> evaluation = Evaluation.of(RssHoming::standard).episodes(10_000);
        List<Scores> scores = Stream.of(
                        HomingBaselines.knownPosition(),
                        HomingBaselines.towardsEstimate(),
                        HomingBaselines.strongestSignal(),
                        HomingBaselines.strongestSignal(0, 0))
                .map(evaluation::run)
                .toList();
        assertThat(scores).allMatch(score -> score.mean("success") == 1);
        assertThat(scores.stream().map(score -> score.mean("length"))).isSorted();
    }

    @Test
    void settingsPlaceTheEndsAndBadOnesAreNamed() {
        Task<?> task = task(Map.of("start", List.of(0, 0), "sensor", List.of(68, 78)));
        RssHoming flight = (RssHoming) task.newEnvironment();
        flight.reset(5);
        assertThat(List.of(flight.x(), flight.y(), flight.sensorX(), flight.sensorY()))
                .containsExactly(0.0, 0.0, 68.0, 78.0);
        assertThat(flight.draw().getWidth()).isEqualTo(600);
        assertThatThrownBy(() -> task(Map.of("start", 3))).hasMessageContaining("start must be [x, y]");
        assertThatThrownBy(() -> task(Map.of("sensor", List.of(1, 101)))).hasMessageContaining("the y of sensor");
        assertThatThrownBy(() -> task(Map.of("successMetres", 90))).hasMessageContaining("successMetres");
    }

    private static Task<?> task(Map<String, ?> values) {
        return Settings.of(values).create(Task.class, "rss-homing");
    }
}
