package dev.gannet.envs.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Baseline;
import dev.gannet.core.Controller;
import dev.gannet.core.EnvironmentChecker;
import dev.gannet.core.Episode;
import dev.gannet.core.Observation;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.maps.VoxelGrid;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NavigationTest {
    private static final int EAST = Moves.of(1, 0, 0);
    private static final int WEST = Moves.of(-1, 0, 0);
    private static final VoxelGrid PILLAR = VoxelGrid.of(30, 30, 10, (x, y, z) -> x == 5 && y == 5);

    private static Navigation.Builder paperFrom(int x, int y, int z) {
        return Navigation.builder()
                .map(PILLAR)
                .start(new Voxel(x, y, z))
                .goal(new Voxel(20, 5, 4))
                .view(Navigation.View.PAPER)
                .rewards(NavigationReward.PAPER);
    }

    private static Step firstStep(Navigation.Builder builder, int action) {
        Navigation navigation = builder.build();
        navigation.reset(0);
        return navigation.step(action);
    }

    private static Baseline<Navigation> toAndFro() {
        return (navigation, seed) ->
                observation -> navigation.viewer().action(navigation.flight().steps() % 2 == 0 ? EAST : WEST);
    }

    @ParameterizedTest
    @EnumSource(Navigation.View.class)
    void passesTheChecker(Navigation.View view) {
        EnvironmentChecker.check(Navigation.builder().view(view)::build);
        EnvironmentChecker.check(Navigation.builder().view(view).map(PILLAR)::build);
    }

    @Test
    void paysThePapersRewards() {
        // From (10, 5, 2) the goal is 10 east and 2 up.
        assertThat(firstStep(paperFrom(10, 5, 2), EAST).reward()).isCloseTo(-0.14 - 0.055, within(1e-9));
        Step stayed = firstStep(paperFrom(10, 5, 2), Moves.STAY);
        assertThat(stayed.reward()).isCloseTo(-500 - 0.14 - 0.06, within(1e-9));
        assertThat(stayed.ended()).isFalse();
        Step arrived = firstStep(paperFrom(14, 5, 4), EAST);
        assertThat(arrived.reward()).isCloseTo(100 - 0.025, within(1e-9));
        assertThat(arrived.terminated()).isTrue();
        assertThat(firstStep(paperFrom(13, 5, 4), EAST).ended()).isFalse();
    }

    @Test
    void anObstacleItsCornerAndTheGroundAreCollisions() {
        Step headOn = firstStep(paperFrom(4, 5, 4), EAST);
        assertThat(headOn.reward()).isCloseTo(-100 - 0.08, within(1e-9));
        assertThat(headOn.terminated()).isTrue();
        assertThat(firstStep(paperFrom(4, 5, 4), Moves.of(1, 1, 0)).terminated())
                .isTrue();
        assertThat(firstStep(paperFrom(4, 6, 4), Moves.of(1, 1, 0)).terminated())
                .isFalse();
        assertThat(firstStep(paperFrom(1, 1, 0), Moves.of(0, 0, -1)).terminated())
                .isTrue();
    }

    @Test
    void theStepLimitIsTheDistancePlusTwiceTheHeightAndStayingCounts() {
        Episode episode = Episode.play(paperFrom(10, 5, 2).build(), (navigation, seed) -> seen -> Moves.STAY, 0);
        assertThat(episode.metrics())
                .containsAllEntriesOf(Map.of("length", 32.0, "overStepLimit", 1.0, "success", 0.0))
                .doesNotContainKey("metres");
        assertThat(episode.totalReward()).isCloseTo(32 * -500.2 - 10, within(1e-6));
    }

    @Test
    void theStateEndsWithTheLastMoveUnlessItIsHidden() {
        Navigation navigation = paperFrom(10, 5, 2).build();
        assertThat(navigation.reset(0).part(0)).endsWith(0, 0, 0);
        assertThat(navigation.step(Moves.of(-1, 1, 1)).observation().part(0)).endsWith(-1, 1, 1);
        assertThat(navigation.step(EAST).observation().part(0)).endsWith(1, 0, 0);

        Step hidden = firstStep(paperFrom(10, 5, 2).view(Navigation.View.PAPER_NO_LAST_MOVE), EAST);
        assertThat(hidden.observation().part(0)).endsWith(0, 0, 0);
    }

    @Test
    void theBatteryRunsFlat() {
        assertThat(Episode.play(paperFrom(10, 5, 2).battery(40).build(), toAndFro(), 0)
                        .metrics())
                .containsAllEntriesOf(Map.of("length", 5.0, "flatBattery", 1.0, "overStepLimit", 0.0));
    }

    @Test
    void theLimitIsTerminalOnlyForAnAgentThatSeesTheClock() {
        assertThat(firstStep(paperFrom(10, 5, 2).stepLimit(1), EAST).terminated())
                .isTrue();
        Step cut = firstStep(paperFrom(10, 5, 2).stepLimit(1).view(Navigation.View.GOAL), EAST);
        assertThat(List.of(cut.terminated(), cut.truncated())).containsExactly(false, true);
    }

    @Test
    void aUavPlacedAtItsGoalStaysThere() {
        Navigation navigation = paperFrom(20, 5, 4).bound(true).build();
        assertThat(Episode.play(navigation, Baseline.random(), 0).metrics()).containsEntry("success", 1.0);
        assertThat(navigation.path()).containsExactly(new Voxel(20, 5, 4));
    }

    @Test
    void aWalledInUavCanOnlyStay() {
        VoxelGrid cells = VoxelGrid.of(9, 1, 1, (x, y, z) -> x == 1);
        Navigation navigation = Navigation.builder()
                .map(cells)
                .start(new Voxel(0, 0, 0))
                .goal(new Voxel(8, 0, 0))
                .build();
        for (Baseline<Navigation> method : List.of(
                Baseline.<Navigation>random(), NavigationBaselines.replanning(), NavigationBaselines.wholeMap())) {
            assertThat(Episode.play(navigation, method, 0).metrics()).containsEntry("overStepLimit", 1.0);
        }
    }

    @Property(seed = "1", tries = 60)
    void theMaskKeepsTheUavOutOfObstacles(@ForAll long seed) {
        Navigation navigation = Navigation.builder()
                .worlds(new CityPlan(20, 6, 20, 1, 4, 2, 5))
                .stepLimit(300)
                .build();
        assertThat(Episode.play(navigation, Baseline.random(), seed).metrics()).containsEntry("collisions", 0.0);
        assertNeverInside(navigation);
    }

    @Property(seed = "1", tries = 200)
    void anUnmaskedUavIsNeverInsideAnObstacleEither(@ForAll long seed) {
        Navigation navigation = Navigation.builder()
                .worlds(new CityPlan(20, 10, 20, 1, 4, 8, 9))
                .view(Navigation.View.PAPER)
                .build();
        Episode.play(navigation, Baseline.random(), seed);
        assertNeverInside(navigation);
    }

    private static void assertNeverInside(Navigation navigation) {
        List<Voxel> path = navigation.path();
        World world = navigation.flight().world();
        assertThat(path).noneMatch(world::blocked);
        for (int index = 1; index < path.size(); index++) {
            assertThat(path.get(index - 1).metresTo(path.get(index))).isBetween(1.0, 1.74);
            assertThat(WorldsTest.inSight(world, path.get(index - 1), path.get(index)))
                    .isTrue();
        }
    }

    @Property(seed = "1", tries = 200)
    void noCycleOfMovesEarnsReward(
            @ForAll boolean paper, @ForAll @Size(min = 1, max = 4) List<@IntRange(max = 26) Integer> out) {
        Navigation navigation = paperFrom(10, 12, 4)
                .rewards(paper ? NavigationReward.PAPER : NavigationReward.SHORTEST_PATH)
                .build();
        navigation.reset(0);
        double total = 0;
        for (int move : out) {
            total += navigation.step(move).reward();
        }
        for (int move : out) {
            total += navigation.step(26 - move).reward();
        }
        assertThat(navigation.flight().position()).isEqualTo(new Voxel(10, 12, 4));
        assertThat(total).isNegative();
    }

    /** Everything more than a cell from the flown path is changed, and neither agent nor baseline may notice. */
    @Property(seed = "1", tries = 12)
    void onlyWhatTheSensorHasShownMatters(@ForAll long seed, @ForAll Navigation.View view) {
        Navigation first = Navigation.builder()
                .worlds(new CityPlan(40, 12, 14, 3, 8, 5, 10))
                .view(view)
                .build();
        List<String> seen = film(first, seed);
        Set<Voxel> sensed = new HashSet<>();
        first.path().forEach(cell -> IntStream.range(0, 27).forEach(move -> sensed.add(cell.after(move))));
        World world = first.flight().world();
        Voxel goal = first.flight().goal().centre();
        VoxelGrid changed = VoxelGrid.of(40, 40, 12, (x, y, z) -> {
            Voxel cell = new Voxel(x, y, z);
            return world.blocked(cell) == (sensed.contains(cell) || cell.equals(goal));
        });
        Navigation second = Navigation.builder()
                .map(changed)
                .start(first.path().get(0))
                .goal(goal)
                .view(view)
                .build();
        assertThat(film(second, seed)).isEqualTo(seen);
    }

    private static List<String> film(Navigation navigation, long seed) {
        List<String> seen = new ArrayList<>();
        Baseline<Navigation> watched = (environment, episodeSeed) -> {
            Controller controller = NavigationBaselines.replanning().start(environment, episodeSeed);
            return observation -> {
                IntStream.range(0, observation.partCount())
                        .forEach(part -> seen.add(Arrays.toString(observation.part(part))));
                seen.add(Arrays.toString(observation.mask()));
                return controller.act(observation);
            };
        };
        Episode.play(navigation, watched, seed);
        return seen;
    }

    @Test
    void mirroredWorldsLookTheSame() {
        Navigation.Builder east =
                Navigation.builder().map(PILLAR).start(new Voxel(4, 5, 1)).goal(new Voxel(20, 9, 4));
        Navigation.Builder south =
                Navigation.builder().map(PILLAR).start(new Voxel(5, 6, 1)).goal(new Voxel(1, 0, 4));
        Observation towardsEast = east.build().reset(0);
        Observation towardsSouth = south.build().reset(0);
        assertThat(towardsSouth.part(0)).isEqualTo(towardsEast.part(0));
        assertThat(towardsSouth.mask()).isEqualTo(towardsEast.mask());
        assertThat(towardsEast.allows(EAST)).isFalse();
        Navigation navigation = south.build();
        navigation.reset(0);
        navigation.step(Moves.of(0, 1, 1));
        assertThat(navigation.path()).endsWith(new Voxel(4, 6, 2));
    }

    @Test
    void theMaskLeadsOutOfADeadEnd() {
        // A corridor that points at the goal and is closed, and a way round that starts behind the UAV.
        VoxelGrid hook = VoxelGrid.of(12, 3, 1, (x, y, z) -> (y == 1 && x > 0 && x < 11) || (y == 0 && x == 8));
        Navigation navigation = Navigation.builder()
                .map(hook)
                .start(new Voxel(3, 0, 0))
                .goal(new Voxel(10, 0, 0))
                .goalRadius(0)
                .stepLimit(100)
                .build();
        Episode.play(navigation, NavigationBaselines.greedy(), 0);
        assertThat(navigation.path()).contains(new Voxel(7, 0, 0)).endsWith(new Voxel(10, 0, 0));
    }

    @Test
    void badSettingsAreNamed() {
        assertThatThrownBy(() -> paperFrom(5, 5, 0).build()).hasMessage("the start (5, 5, 0) is inside an obstacle");
        assertThatThrownBy(() -> paperFrom(5, 5, 10).build()).hasMessageContaining("outside the world of 30 x 30 x 10");
        assertThatThrownBy(() -> task(Map.of("start", List.of(1, 2, 3)))).hasMessageContaining("needs a map");
        assertThatThrownBy(() -> task(Map.of("goal", List.of(1, 2)))).hasMessageContaining("goal must be [x, y, z]");
        assertThatThrownBy(() -> task(Map.of("leastApartMetres", 300))).hasMessageContaining("lower leastApartMetres");
        assertThatThrownBy(() -> task(Map.of("mostRoofMetres", 50))).hasMessageContaining("mostRoofMetres");
        assertThatThrownBy(() -> task(Map.of("rewards", Map.of("stay", 1)))).hasMessageContaining("rewards.stay");
    }

    @Test
    void thePictureKeepsItsSize() {
        Navigation navigation = (Navigation) task(Map.of("worlds", "simple")).newEnvironment();
        navigation.reset(3);
        BufferedImage before = navigation.draw();
        Episode.play(navigation, NavigationBaselines.greedy(), 4);
        assertThat(List.of(before, navigation.draw()))
                .allMatch(image -> image.getWidth() == 480 && image.getHeight() == 600);
    }

    private static Task<?> task(Map<String, ?> values) {
        return Settings.of(values).create(Task.class, "navigation-3d");
    }
}
