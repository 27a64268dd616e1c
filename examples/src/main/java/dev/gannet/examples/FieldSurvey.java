package dev.gannet.examples;

import dev.gannet.envs.maps.LatLon;
import dev.gannet.experiments.Outputs;
import dev.gannet.planning.CoverOptions;
import dev.gannet.planning.Flight;
import dev.gannet.planning.Plan;
import dev.gannet.planning.Planner;
import dev.gannet.planning.Sortie;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Plans the survey of a 100 ha field with two no-fly zones, and writes a mission for each battery. */
public final class FieldSurvey {
    private static final String FIELD = """
            {"type": "FeatureCollection", "features": [
              {"type": "Feature", "properties": {"name": "field"}, "geometry": {"type": "Polygon", "coordinates":
                [[[8.5000, 47.4000], [8.5135, 47.4012], [8.5146, 47.4080], [8.5080, 47.4105], [8.4992, 47.4088],
                  [8.5000, 47.4000]]]}},
              {"type": "Feature", "properties": {"name": "farm"}, "geometry": {"type": "Polygon", "coordinates":
                [[[8.5025, 47.4025], [8.5055, 47.4027], [8.5052, 47.4043], [8.5023, 47.4040], [8.5025, 47.4025]]]}},
              {"type": "Feature", "properties": {"name": "mast"}, "geometry": {"type": "Polygon", "coordinates":
                [[[8.5090, 47.4058], [8.5112, 47.4062], [8.5098, 47.4078], [8.5090, 47.4058]]]}}]}
            """;

    private FieldSurvey() {}

    /** Writes the field and its plan to a new folder under {@code runs}. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Outputs.fresh("field-survey");
        Flight flight = Flight.builder()
                .home(new LatLon(47.3995, 8.5060))
                .altitudeMetres(60)
                .batteryMinutes(20)
                .triggerMetres(25)
                .build();
        Plan plan = Planner.on(Files.writeString(folder.resolve("field.geojson"), FIELD))
                .area("field")
                .flight(flight)
                .read()
                .cover(CoverOptions.builder().swathMetres(40).build());
        plan.write(folder);

        for (Sortie sortie : plan.mission().sorties()) {
            System.out.printf(
                    Locale.ROOT,
                    "sortie %d: %.0f m in %.1f min%n",
                    sortie.number(),
                    sortie.track().metres(),
                    sortie.seconds() / 60);
        }
        System.out.printf(
                Locale.ROOT,
                "%.2f%% covered; files in %s%n",
                100 * plan.coverage().orElseThrow().share(),
                folder);
    }
}
