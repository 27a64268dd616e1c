package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** How to cover a map. A setting that does not apply to the map or the method is refused, never ignored. */
public final class CoverOptions {
    final Optional<CoverMethod> method;
    private static final double DEFAULT_SEPARATION_METRES = 5;

    final List<Point> starts;
    private final boolean returns;
    private final OptionalInt vehicles;
    final OptionalDouble separationMetres;
    final OptionalDouble turnRadiusMetres;
    final OptionalDouble turnPriceMetres;
    final OptionalDouble searchSeconds;
    final long seed;
    final OptionalDouble swathMetres;
    final OptionalDouble overlapShare;
    final OptionalDouble bearingDegrees;

    private CoverOptions(Builder builder) {
        method = builder.method;
        starts = builder.starts;
        separationMetres = builder.separationMetres;
        turnRadiusMetres = builder.turnRadiusMetres;
        returns = builder.returns;
        vehicles = builder.vehicles;
        turnPriceMetres = builder.turnPriceMetres;
        searchSeconds = builder.searchSeconds;
        seed = builder.seed;
        swathMetres = builder.swathMetres;
        overlapShare = builder.overlapShare;
        bearingDegrees = builder.bearingDegrees;
    }

    /** Starts from the best method for the map, one vehicle, and no return to the start. */
    public static Builder builder() {
        return new Builder();
    }

    /** Whether the sorties end where they began. */
    boolean returns(Flight flight) {
        return vehicles(flight) > 1 || returns || flight.mustReturn();
    }

    /** As many as were asked for, or else one for each home or start. */
    int vehicles(Flight flight) {
        Checks.that(
                starts.isEmpty() || flight.home().isEmpty(),
                "a mission starts at home: give --home or --start, not both");
        int places = starts.size() + flight.homes().size();
        int count = vehicles.orElse(Math.max(1, places));
        Checks.that(places <= 1 || places == count, "there are %d homes or starts for %d vehicles", places, count);
        Checks.that(count > 1 || separationMetres.isEmpty(), "a separation is for several vehicles (--vehicles)");
        return count;
    }

    double separationOrDefault() {
        return separationMetres.orElse(DEFAULT_SEPARATION_METRES);
    }

    /** Whether a setting was given that only lanes can meet. */
    boolean asksForLanes() {
        return Stream.of(swathMetres, overlapShare, bearingDegrees, turnRadiusMetres)
                        .anyMatch(OptionalDouble::isPresent)
                || separationMetres.orElse(0) > 0
                || starts.size() > 1;
    }

    /** Whether a setting was given that only a walk from cell to cell can meet. */
    boolean asksForCells() {
        return method.orElse(CoverMethod.BOUSTROPHEDON) != CoverMethod.BOUSTROPHEDON || searchSeconds.isPresent();
    }

    /** Sets up {@link CoverOptions}. Each method refuses a bad value at once. */
    public static final class Builder {
        private Optional<CoverMethod> method = Optional.empty();
        private List<Point> starts = List.of();
        private OptionalDouble separationMetres = OptionalDouble.empty();
        private OptionalDouble turnRadiusMetres = OptionalDouble.empty();
        private boolean returns;
        private OptionalInt vehicles = OptionalInt.empty();
        private OptionalDouble turnPriceMetres = OptionalDouble.empty();
        private OptionalDouble searchSeconds = OptionalDouble.empty();
        private long seed = 1;
        private OptionalDouble swathMetres = OptionalDouble.empty();
        private OptionalDouble overlapShare = OptionalDouble.empty();
        private OptionalDouble bearingDegrees = OptionalDouble.empty();

        private Builder() {}

        /** Uses this method. */
        public Builder method(CoverMethod chosen) {
            method = Optional.of(chosen);
            return this;
        }

        /** Starts here. By default a path starts in the largest free region: a walk over cells at its first in reading order. */
        public Builder start(Point point) {
            return starts(List.of(point));
        }

        /** Starts one vehicle at each of these points. */
        public Builder starts(List<Point> points) {
            starts = List.copyOf(points);
            return this;
        }

        /** Ends at the start. A home, a battery or several vehicles imply it. */
        public Builder returnToStart(boolean comesBack) {
            returns = comesBack;
            return this;
        }

        /** Shares the work among vehicles, which each come back to their start. By default there is one for each home. */
        public Builder vehicles(int count) {
            vehicles = OptionalInt.of(Checks.between("the number of vehicles", count, 1, 100));
            return this;
        }

        /** Keeps vehicles this far apart, whenever they start; 5 m by default. With 0 they may share a start and cross. */
        public Builder separationMetres(double metres) {
            separationMetres = OptionalDouble.of(Checks.between("the separation in metres", metres, 0, 10_000));
            return this;
        }

        /** Makes no curve tighter than this. By default the vehicle turns on the spot. */
        public Builder turnRadiusMetres(double metres) {
            turnRadiusMetres = Checks.between("the turning radius in metres", metres, 0, 10_000) > 0
                    ? OptionalDouble.of(metres)
                    : OptionalDouble.empty();
            return this;
        }

        /** Counts a turn as this much path: by default what is flown in a turn's time, a swath on a floor, and 0 with no scale. */
        public Builder turnPriceMetres(double metres) {
            turnPriceMetres = OptionalDouble.of(Checks.notNegative("the price of a turn", metres));
            return this;
        }

        /** Searches for this long, in place of a fixed amount of work. The result then depends on the machine. */
        public Builder searchSeconds(double seconds) {
            searchSeconds = OptionalDouble.of(Checks.positive("the seconds of search", seconds));
            return this;
        }

        /** Decides the search's random choices. */
        public Builder seed(long value) {
            seed = value;
            return this;
        }

        /** The width of ground that one pass covers: by default 20 m from the air, and the robot's width on a floor. */
        public Builder swathMetres(double metres) {
            swathMetres = OptionalDouble.of(Checks.between("the swath in metres", metres, 0.01, 100_000));
            return this;
        }

        /** The least share of a swath that the next one covers again; 0 by default. */
        public Builder overlapShare(double share) {
            overlapShare = OptionalDouble.of(Checks.between("the overlap, a share of the swath,", share, 0, 0.95));
            return this;
        }

        /** The direction of the lanes, clockwise from north, in place of the best one. */
        public Builder bearingDegrees(double degrees) {
            bearingDegrees = OptionalDouble.of(Checks.between("the angle in degrees", degrees, -360, 360));
            return this;
        }

        /** The options. */
        public CoverOptions build() {
            return new CoverOptions(this);
        }
    }
}
