package dev.gannet.cli;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.planning.Airspace;
import dev.gannet.planning.Autopilot;
import dev.gannet.planning.Flight;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The vehicle, and where it may not go. */
final class FlightOptions {
    @Option(
            names = "--home",
            paramLabel = "LAT,LON",
            description = "Where to take off and land, for mission files. Once for each vehicle.")
    List<String> homes = new ArrayList<>();

    @Option(
            names = "--altitude",
            paramLabel = "METRES",
            description =
                    "Height above home, or above known ground. Without --home: the height at which an elevation grid or a 3-D map is cut.")
    @Nullable
    Double altitude;

    @Option(names = "--no-fly", paramLabel = "FILE", description = "Forbids every shape of this file. May be repeated.")
    List<Path> noFly = new ArrayList<>();

    @Option(
            names = "--terrain",
            paramLabel = "FILE",
            description = "An ESRI grid or a GeoTIFF whose ground a mission follows.")
    @Nullable
    Path terrain;

    @Option(
            names = "--clearance",
            paramLabel = "METRES",
            description =
                    "Distance to keep. Default: 5 on polygons, 10 for a mission over an elevation grid, 0.25 on ROS maps, else 0.")
    @Nullable
    Double clearance;

    @Option(names = "--speed", paramLabel = "M/S", description = "Speed over the ground. Default: 10.")
    @Nullable
    Double speed;

    @Option(names = "--turn-seconds", paramLabel = "N", description = "Time lost in a right-angle turn. Default: 2.")
    @Nullable
    Double turnSeconds;

    @Option(names = "--battery", paramLabel = "MINUTES", description = "Flight time on a full battery, for sorties.")
    @Nullable
    Double battery;

    @Option(
            names = "--reserve",
            paramLabel = "SHARE",
            description = "Share of the battery left on landing. Default: 0.2.")
    @Nullable
    Double reserve;

    @Option(names = "--trigger", paramLabel = "METRES", description = "Takes a photograph at this spacing.")
    @Nullable
    Double trigger;

    @Option(names = "--autopilot", paramLabel = "NAME", description = "px4 (the default) or ardupilot.")
    @Nullable
    String autopilot;

    @Option(
            names = "--top-speed",
            paramLabel = "M/S",
            description = "The autopilot's limit, if yours is not its default.")
    @Nullable
    Double topSpeed;

    Flight.Builder flight() {
        Flight.Builder flight = withoutAltitude();
        Optional.ofNullable(altitude).ifPresent(flight::altitudeMetres);
        return flight;
    }

    Flight.Builder withoutAltitude() {
        Flight.Builder flight = Flight.builder();
        flight.homes(homes.stream().map(FlightOptions::place).toList());
        Optional.ofNullable(autopilot)
                .map(name -> MapArguments.choice("autopilot", name, Autopilot.values()))
                .ifPresent(flight::autopilot);
        Optional.ofNullable(topSpeed).ifPresent(flight::topSpeedMetresPerSecond);
        Optional.ofNullable(speed).ifPresent(flight::speedMetresPerSecond);
        Optional.ofNullable(turnSeconds).ifPresent(flight::turnSeconds);
        Optional.ofNullable(battery).ifPresent(flight::batteryMinutes);
        Optional.ofNullable(reserve).ifPresent(flight::reserveShare);
        Optional.ofNullable(trigger).ifPresent(flight::triggerMetres);
        return flight;
    }

    List<Path> noFly() {
        return noFly;
    }

    /** The clearance from forbidden polygons. */
    double clearanceMetres() {
        return Objects.requireNonNullElse(clearance, Airspace.DEFAULT_CLEARANCE_METRES);
    }

    private static LatLon place(String text) {
        double[] numbers = Coordinates.parse("--home", "LAT,LON", text, 2, 2);
        Checks.that(
                Math.abs(numbers[0]) <= 90,
                "--home %s has no such latitude: are the numbers swapped? Latitude comes first",
                text);
        return new LatLon(numbers[0], numbers[1]);
    }
}
