package dev.gannet.planning;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.Point;
import dev.gannet.planning.internal.terrain.GridRelief;
import dev.gannet.planning.internal.terrain.Relief;
import dev.gannet.planning.internal.terrain.SiteRelief;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each limit refuses a plan that breaks it, and passes one that just keeps it. */
class ValidatorTest {
    private static final Point HOME = new Point(0, 0);
    private static final Flight FLIGHT = Fields.from(0, 0).build();

    @TempDir
    Path folder;

    private Limits limits(Flight flight, Optional<Relief> relief) throws IOException {
        Path zone = Fields.write(folder.resolve("zone.geojson"), Fields.box(300, -400, 500, 400));
        return Limits.of(Airspace.around(Fields.EARTH, List.of(zone), 20, flight, List.of(HOME)), flight, relief);
    }

    private static void check(Limits limits, Track... tracks) {
        Validator.check(
                limits,
                IntStream.range(0, tracks.length)
                        .mapToObj(i -> new Sortie(i + 1, 1, tracks[i], 0))
                        .toList());
    }

    private static Track outAndBack(double east, double north) {
        return Track.of(HOME, new Point(east, north), HOME);
    }

    @Test
    void clearanceHomeAndBattery() throws IOException {
        Limits limits = limits(Fields.from(0, 0).batteryMinutes(5).build(), Optional.empty());
        check(limits, outAndBack(279, 0), outAndBack(-860, 0));
        assertThatThrownBy(() -> check(limits, outAndBack(281, 0))).hasMessageContaining("touches");
        assertThatThrownBy(() -> check(limits, outAndBack(800, 0))).hasMessageContaining("touches");
        assertThatThrownBy(() -> check(limits, outAndBack(-880, 0))).hasMessageContaining("battery");
        assertThatThrownBy(() -> check(limits, Track.of(HOME, new Point(100, 0))))
                .hasMessageContaining("at home");
    }

    @Test
    void heightBetweenWaypoints() throws IOException {
        Path ridge = Fields.terrain(
                folder.resolve("ridge.asc"), (east, north) -> 500 + Math.max(0, 40 - Math.abs(north - 300) / 3));
        Limits limits = limits(FLIGHT, Optional.of(new GridRelief(MapFiles.terrain(ridge), Fields.EARTH, 60)));
        check(limits, limits.flown(outAndBack(0, 600), HOME));
        assertThatThrownBy(() -> check(limits, outAndBack(0, 600))).hasMessageContaining("to 60 m above the ground");
        assertThatThrownBy(() -> check(limits, Track.of(HOME, new Point(-100, 0, 15), HOME)))
                .hasMessageContaining("to 75 m above the ground");
        assertThatThrownBy(() -> check(limits, outAndBack(-2000, 0))).hasMessageContaining("unknown height");
    }

    @Test
    void heightOverListedSites() throws IOException {
        Limits limits =
                limits(FLIGHT, Optional.of(new SiteRelief(List.of(new Point(0, 0, 500), new Point(10, 300, 600)), 60)));
        check(limits, limits.flown(outAndBack(0, 600), HOME));
        assertThatThrownBy(() -> check(limits, outAndBack(0, 600))).hasMessageContaining("from -40 to 60 m");
    }

    @Test
    void separationWhateverTheLaunchTimes() throws IOException {
        Limits open = limits(
                Fields.from(0, 0)
                        .homes(List.of(Fields.place(0, 0), Fields.place(20, 0)))
                        .build(),
                Optional.empty());
        Limits limits = open.covering(open.airspace(), 0, 5);
        Point other = new Point(20, 0);
        check(limits, outAndBack(0, 500), Track.of(other, new Point(5.1, 400), other));
        assertThatThrownBy(() -> check(limits, outAndBack(0, 500), Track.of(other, new Point(4.9, 400), other)))
                .hasMessageContaining("vehicles 1 and 2 come within 4.9 m");
    }

    @Test
    void turningRadiusAndTheClearanceOfTheArc() throws IOException {
        Limits open = limits(Flight.builder().build(), Optional.empty());
        Limits limits = open.covering(open.airspace(), 50, 0);
        check(limits, Track.of(HOME, new Point(0, 200), new Point(100, 200), new Point(100, 0)));
        assertThatThrownBy(() -> check(limits, Track.of(HOME, new Point(0, 200), new Point(99, 200), new Point(99, 0))))
                .hasMessageContaining("tighter than the turning radius");
        assertThatThrownBy(() -> check(limits, Track.of(new Point(279, 0), new Point(279, 421), new Point(600, 421))))
                .hasMessageContaining("touches");
    }

    @Test
    void budgetOfAllSorties() throws IOException {
        Limits limits = limits(FLIGHT, Optional.empty()).within(1000);
        check(limits, outAndBack(0, 250), outAndBack(0, -250));
        assertThatThrownBy(() -> check(limits, outAndBack(0, 250), outAndBack(0, -251)))
                .hasMessageContaining("over the budget");
    }

    @Test
    void itemsOfTheAutopilot() throws IOException {
        Track zigzag = Track.of(
                IntStream.rangeClosed(0, 550).mapToObj(i -> new Point(i % 2, 0)).toList());
        check(limits(Fields.from(0, 0).autopilot(Autopilot.ARDUPILOT).build(), Optional.empty()), zigzag);
        assertThatThrownBy(() -> check(limits(FLIGHT, Optional.empty()), zigzag))
                .hasMessageContaining("the autopilot holds 500");
    }
}
