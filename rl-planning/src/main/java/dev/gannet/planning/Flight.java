package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;

/** The vehicle and how it is flown. With a home and an altitude, a plan becomes a mission for a ground station. */
public final class Flight {
    /** The farthest that home may lie from the job. */
    public static final double HOME_RANGE_METRES = 10_000;

    private static final double CLIMB_METRES_PER_SECOND = 2.5;
    private static final double DESCENT_METRES_PER_SECOND = 1.5;

    private final List<LatLon> homes;
    private final Autopilot autopilot;
    private final double askedSpeed;
    private final double hoverSeconds;
    private final double altitudeMetres;
    private final double speedMetresPerSecond;
    private final double turnSeconds;
    private final OptionalDouble batteryMinutes;
    private final double reserveShare;
    private final OptionalDouble triggerMetres;

    private Flight(Builder builder) {
        homes = builder.homes;
        boolean mission = !homes.isEmpty();
        Checks.that(
                mission == builder.altitudeMetres.isPresent(),
                "a mission needs both a home (--home LAT,LON) and an altitude above it (--altitude METRES)");
        Checks.that(
                mission
                        || (builder.triggerMetres.isEmpty()
                                && builder.autopilot.isEmpty()
                                && builder.topSpeed.isEmpty()),
                "camera triggering and the autopilot belong to a mission, which needs --home LAT,LON and --altitude METRES");
        Checks.that(
                builder.batteryMinutes.isPresent() || builder.reserveShare.isEmpty(),
                "a reserve is a share of the battery: give its minutes too (--battery)");
        altitudeMetres = builder.altitudeMetres.orElse(0);
        autopilot = builder.autopilot.orElse(Autopilot.PX4);
        askedSpeed = builder.speedMetresPerSecond;
        speedMetresPerSecond =
                mission ? Math.min(askedSpeed, builder.topSpeed.orElse(autopilot.topSpeedMetresPerSecond)) : askedSpeed;
        hoverSeconds = builder.hoverSeconds;
        turnSeconds = builder.turnSeconds;
        batteryMinutes = builder.batteryMinutes;
        reserveShare = builder.reserveShare.orElse(0.2);
        triggerMetres = builder.triggerMetres;
    }

    /** Starts from 10 m/s, 2 s for a turn, 10 s at a sensor, no battery limit and no mission. */
    public static Builder builder() {
        return new Builder();
    }

    /** Where the vehicle, or the first of several, takes off and lands. */
    public Optional<LatLon> home() {
        return homes.stream().findFirst();
    }

    /** Each vehicle's home; empty if this is no mission. */
    public List<LatLon> homes() {
        return homes;
    }

    /** The firmware that a mission is written for. */
    public Autopilot autopilot() {
        return autopilot;
    }

    /** How long the vehicle stops at a sensor. */
    public double hoverSeconds() {
        return hoverSeconds;
    }

    /** The height above home, or above the ground where that is known; 0 without a home. */
    public double altitudeMetres() {
        return altitudeMetres;
    }

    /** The speed that will be flown: in a mission, no more than the autopilot allows. */
    public double speedMetresPerSecond() {
        return speedMetresPerSecond;
    }

    /** The time lost in a turn of a right angle or more. */
    public double turnSeconds() {
        return turnSeconds;
    }

    /** The distance between photographs. */
    public OptionalDouble triggerMetres() {
        return triggerMetres;
    }

    /** The battery's time less the reserve; infinite with no battery. */
    public double usableSeconds() {
        return 60 * batteryMinutes.orElse(Double.POSITIVE_INFINITY) * (1 - reserveShare);
    }

    /** The time to climb, fly a track with its climbs, turns and stops, and come down. */
    public double seconds(Track track) {
        double seconds = verticalSeconds();
        for (int i = 1; i < track.size(); i++) {
            seconds += legSeconds(track, i);
        }
        return seconds;
    }

    double verticalSeconds() {
        return altitudeMetres / CLIMB_METRES_PER_SECOND + altitudeMetres / DESCENT_METRES_PER_SECOND;
    }

    /** The time for the leg that arrives at a point, and for the turn or stop there. On a steep leg the vehicle slows. */
    double legSeconds(Track track, int index) {
        double rise = track.point(index).z() - track.point(index - 1).z();
        double vertical = Math.max(rise / CLIMB_METRES_PER_SECOND, -rise / DESCENT_METRES_PER_SECOND);
        boolean halts = track.isStop(index) && hoverSeconds > 0;
        return Math.max(track.legMetres(index) / speedMetresPerSecond, vertical)
                + (halts
                        ? turnSeconds + hoverSeconds
                        : turnSeconds * Math.min(1, track.turnRadians(index) / (Math.PI / 2)));
    }

    /** Vehicles that were given one home share it. */
    LatLon homeOf(int vehicle) {
        return homes.get(Math.min(vehicle, homes.size()) - 1);
    }

    boolean isSlowedByAutopilot() {
        return speedMetresPerSecond < askedSpeed;
    }

    /** Whether every sortie must end where it began. */
    boolean mustReturn() {
        return !homes.isEmpty() || batteryMinutes.isPresent();
    }

    /**
     * Refuses a home that is far from the job, and says so if its two numbers look swapped.
     *
     * @hidden
     */
    public void checkHomeIsNear(ToDoubleFunction<LatLon> metresToJob) {
        homes.forEach(place -> {
            double metres = metresToJob.applyAsDouble(place);
            boolean swapped = Math.abs(place.longitude()) <= 90
                    && metresToJob.applyAsDouble(new LatLon(place.longitude(), place.latitude())) <= HOME_RANGE_METRES;
            Checks.that(
                    metres <= HOME_RANGE_METRES,
                    "home %s is %,.0f km from the area, and the limit is %.0f km: %s",
                    place,
                    metres / 1000,
                    HOME_RANGE_METRES / 1000,
                    swapped
                            ? "its numbers look swapped; latitude comes first"
                            : "check its signs, and that latitude comes first");
        });
    }

    /** Sets up a {@link Flight}. Each method refuses a bad value at once. */
    public static final class Builder {
        private List<LatLon> homes = List.of();
        private Optional<Autopilot> autopilot = Optional.empty();
        private OptionalDouble topSpeed = OptionalDouble.empty();
        private double hoverSeconds = 10;
        private OptionalDouble altitudeMetres = OptionalDouble.empty();
        private double speedMetresPerSecond = 10;
        private double turnSeconds = 2;
        private OptionalDouble batteryMinutes = OptionalDouble.empty();
        private OptionalDouble reserveShare = OptionalDouble.empty();
        private OptionalDouble triggerMetres = OptionalDouble.empty();

        private Builder() {}

        /** Takes off and lands here. */
        public Builder home(LatLon place) {
            return homes(List.of(place));
        }

        /** Flies one vehicle from each of these places. */
        public Builder homes(List<LatLon> places) {
            homes = List.copyOf(places);
            return this;
        }

        /** Writes missions for this firmware; PX4 by default. */
        public Builder autopilot(Autopilot firmware) {
            autopilot = Optional.of(firmware);
            return this;
        }

        /** The autopilot's limit on speed, if it was changed on the vehicle. */
        public Builder topSpeedMetresPerSecond(double speed) {
            topSpeed = OptionalDouble.of(Checks.between("the top speed in metres per second", speed, 0.01, 300));
            return this;
        }

        /** Stops this long at each sensor. ArduPilot holds for whole seconds, so it is rounded up. */
        public Builder hoverSeconds(double seconds) {
            hoverSeconds = Math.ceil(Checks.between("the seconds to hover", seconds, 0, 65_535));
            return this;
        }

        /** Flies this high above home, or above the ground where that is known. */
        public Builder altitudeMetres(double metres) {
            altitudeMetres = OptionalDouble.of(Checks.between("the altitude in metres above home", metres, 1, 10_000));
            return this;
        }

        /** Flies at this speed over the ground. */
        public Builder speedMetresPerSecond(double speed) {
            speedMetresPerSecond = Checks.between("the speed in metres per second", speed, 0.01, 300);
            return this;
        }

        /** Loses this long in a turn of a right angle or more, and its share in a gentler one. */
        public Builder turnSeconds(double seconds) {
            turnSeconds = Checks.between("the seconds for a turn", seconds, 0, 3600);
            return this;
        }

        /** Flies this long on a full battery, which splits a plan into sorties from home to home. */
        public Builder batteryMinutes(double minutes) {
            batteryMinutes = OptionalDouble.of(Checks.positive("the battery's minutes", minutes));
            return this;
        }

        /** Lands with this share of the battery left; 0.2 by default. */
        public Builder reserveShare(double share) {
            reserveShare = OptionalDouble.of(Checks.between("the reserve, a share of the battery,", share, 0, 0.95));
            return this;
        }

        /** Takes a photograph at this spacing while on the job. */
        public Builder triggerMetres(double metres) {
            triggerMetres = OptionalDouble.of(Checks.positive("the metres between photographs", metres));
            return this;
        }

        /** Checks that the settings fit together. */
        public Flight build() {
            return new Flight(this);
        }
    }
}
