package dev.gannet.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.tours.SiteFile;
import dev.gannet.planning.collect.CollectPlan;
import dev.gannet.planning.collect.CollectPlanner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Collecting from sites in metres east and north of home. */
class SortiePlanningTest {
    @TempDir
    Path folder;

    /** Each is east, north, prize and, if given, height. */
    private CollectPlanner sites(Flight.Builder flight, double[]... sites) throws IOException {
        StringBuilder text = new StringBuilder("id,lat,lon,prize" + (sites[0].length > 3 ? ",elevation\n" : "\n"));
        for (int i = 0; i < sites.length; i++) {
            LatLon place = Fields.place(sites[i][0], sites[i][1]);
            text.append("s%s,%s,%s,%s%s\n"
                    .formatted(
                            i,
                            place.latitude(),
                            place.longitude(),
                            sites[i][2],
                            sites[i].length > 3 ? "," + sites[i][3] : ""));
        }
        return CollectPlanner.of(SiteFile.read(Files.writeString(folder.resolve("sites.csv"), text)))
                .flight(flight.build())
                .seconds(0.3);
    }

    private static double[] site(double... values) {
        return values;
    }

    @Test
    void homeIsTheDepotAndTheVehicleStopsAtEachSensor() throws IOException {
        CollectPlan plan = sites(Fields.from(0, 0).hoverSeconds(7), site(1900, 0, 1), site(0, 100, 5), site(0, 200, 5))
                .budget(500)
                .plan();
        assertThat(plan.tour()).startsWith("home").containsOnly("home", "s1", "s2");
        assertThat(plan.score()).isEqualTo(10);
        assertThat(plan.flightSeconds()).isCloseTo(64 + 40 + 2 * (7 + 2), within(0.01));
        plan.write(folder.resolve("out"));
        assertThat(Files.readAllLines(folder.resolve("out/mission.waypoints")))
                .filteredOn(row -> row.contains("\t3\t16\t7\t"))
                .hasSize(2);
    }

    @Test
    void aSiteBeyondOneBatteryIsSkippedByItsId() throws IOException {
        CollectPlan plan = sites(
                        Fields.from(0, 0).batteryMinutes(5), site(500, 0, 1), site(0, 5000, 99), site(-500, 0, 1))
                .plan();
        assertThat(plan.unreachable()).containsExactly("s1");
        assertThat(plan.notes()).anyMatch(note -> note.endsWith(": s1."));
        assertThat(plan.mission().orElseThrow().sorties()).hasSize(2);
    }

    /** The best of every way to share every subset among sorties, by dynamic programming over subsets. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void theSearchFindsTheBestSortiesWithinOneBudget(int seed) throws IOException {
        Random random = new Random(seed);
        double[][] sites = Stream.generate(
                        () -> site(random.nextInt(1200) - 600, random.nextInt(1200) - 600, 1 + random.nextInt(9)))
                .limit(8)
                .toArray(double[][]::new);
        double[][] paths = new double[256][8];
        double[] least = new double[256];
        double[] round = new double[256];
        double best = 0;
        for (int set = 1; set < 256; set++) {
            round[set] = Double.POSITIVE_INFINITY;
            double prize = 0;
            for (int last = 0; last < 8; last++) {
                int before = set & ~(1 << last);
                double fromHome = Math.hypot(sites[last][0], sites[last][1]);
                paths[set][last] = before == 0 ? fromHome : Double.POSITIVE_INFINITY;
                for (int other = 0; other < 8 && before != set && before != 0; other++) {
                    paths[set][last] = Math.min(
                            paths[set][last],
                            paths[before][other]
                                    + Math.hypot(sites[last][0] - sites[other][0], sites[last][1] - sites[other][1]));
                }
                prize += before == set ? 0 : sites[last][2];
                double metres = paths[set][last] + fromHome;
                round[set] = 64 + metres / 10 + 12 * Integer.bitCount(set) <= 288
                        ? Math.min(round[set], metres)
                        : round[set];
            }
            least[set] = Double.POSITIVE_INFINITY;
            for (int part = set; part > 0; part = (part - 1) & set) {
                least[set] = Math.min(least[set], round[part] + least[set & ~part]);
            }
            best = least[set] <= 3500 ? Math.max(best, prize) : best;
        }
        CollectPlan plan = sites(Fields.from(0, 0).batteryMinutes(6), sites)
                .budget(3500)
                .seconds(1)
                .plan();
        assertThat(plan.score()).isEqualTo(best);
        assertThat(plan.mission().orElseThrow().metres()).isEqualTo(plan.cost()).isLessThanOrEqualTo(3500);
    }

    @Test
    void listedHeightsAreClearedOrRefused() throws IOException {
        Flight.Builder flight = Fields.from(0, 0);
        sites(flight, site(0, 0, 0, 500), site(400, 0, 1, 700)).plan().write(folder.resolve("out"));
        assertThat(Fields.waypoints(folder.resolve("out/mission.plan")))
                .extracting(at -> Math.round(at.x()) + " " + Math.round(at.z()))
                .containsExactly("0 60", "0 60", "0 260", "400 260", "0 260", "0 60");
        assertThatThrownBy(() -> sites(flight, site(400, 0, 1, 700)).plan()).hasMessageContaining("home has none");
        Path slope = Fields.terrain(folder.resolve("t.asc"), (east, north) -> 500 + east / 4);
        Mission mission = sites(flight, site(400, 0, 1, 640))
                .terrain(slope)
                .plan()
                .mission()
                .orElseThrow();
        assertThat(mission.sorties().get(0).track().points().stream()
                        .mapToDouble(Point::z)
                        .max()
                        .orElseThrow())
                .isCloseTo(140, within(1.0));
        assertThatThrownBy(
                        () -> sites(flight, site(400, 0, 1, 20)).terrain(slope).plan())
                .hasMessageContaining("above sea level");
    }

    @Test
    void moreSitesThanAnAutopilotHoldsAreSplit() throws IOException {
        double[][] grid = IntStream.range(0, 600)
                .mapToObj(i -> site(10 + 10 * (i % 30), 10 * Math.floorDiv(i, 30), 1))
                .toArray(double[][]::new);
        CollectPlan plan = sites(Fields.from(0, 0), grid).plan();
        assertThat(plan.skipped()).isEmpty();
        assertThat(plan.mission().orElseThrow().sorties()).hasSizeGreaterThan(1);
    }
}
