package dev.gannet.cli;

import dev.gannet.core.settings.Names;
import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Plan;
import dev.gannet.planning.Planner;
import dev.gannet.planning.PlannerBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The map and the vehicle, as {@code plan cover} and {@code plan route} take them. */
final class MapArguments {
    @Parameters(
            paramLabel = "MAP",
            description = "A .map, .3dmap, ROS .yaml, image, .asc, .tif, .geojson, .kml or .kmz file.")
    Path map = Path.of("");

    @Option(names = "--cell", paramLabel = "METRES", description = "The vehicle's cell size. Default: the file's own.")
    @Nullable
    Double cell;

    @Option(
            names = "--pixel",
            paramLabel = "METRES",
            description = "The size of the file's own cells, if it states none.")
    @Nullable
    Double pixel;

    @Option(
            names = "--area",
            paramLabel = "NAME|NUMBER|all",
            description = "A polygon to fly over; the others are forbidden. May be repeated.")
    List<String> areas = new ArrayList<>();

    @Mixin
    FlightOptions vehicle = new FlightOptions();

    Planner read() throws IOException {
        PlannerBuilder planner = Planner.on(map);
        if (vehicle.homes.isEmpty()) {
            planner.flight(vehicle.withoutAltitude().build());
            Optional.ofNullable(vehicle.altitude).ifPresent(planner::cutAtMetres);
        } else {
            planner.flight(vehicle.flight().build());
        }
        Optional.ofNullable(cell).ifPresent(planner::cellMetres);
        Optional.ofNullable(pixel).ifPresent(planner::pixelMetres);
        Optional.ofNullable(vehicle.clearance).ifPresent(planner::clearanceMetres);
        vehicle.noFly().forEach(planner::noFly);
        areas.forEach(planner::area);
        Optional.ofNullable(vehicle.terrain).ifPresent(planner::terrain);
        return planner.read();
    }

    static Point point(String option, String text, boolean withHeight) {
        int count = withHeight ? 3 : 2;
        double[] numbers = Coordinates.parse(option, withHeight ? "X,Y,Z" : "X,Y", text, count, count);
        return new Point(numbers[0], numbers[1], withHeight ? numbers[2] : 0);
    }

    static <M extends Enum<M>> M choice(String what, String name, M[] choices) {
        List<String> names = Arrays.stream(choices).map(Names::of).toList();
        if (!names.contains(name)) {
            throw Names.unknown(what, name, names);
        }
        return choices[names.indexOf(name)];
    }

    /** A whole length prints without decimals. */
    static Number length(Plan plan) {
        return Math.abs(plan.length() - Math.rint(plan.length())) < 1e-7
                ? (Number) Math.round(plan.length())
                : (Number) plan.length();
    }
}
