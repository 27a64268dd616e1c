package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import java.util.Optional;
import java.util.OptionalDouble;

/** How to cover a map. A setting that does not apply to the map or the method is refused, never ignored. */
public final class CoverOptions {
    final Optional<CoverMethod> method;
    final Optional<Point> start;
    final boolean returns;
    final int vehicles;
    final OptionalDouble turnPriceMetres;
    final OptionalDouble searchSeconds;
    final long seed;
    final OptionalDouble swathMetres;
    final OptionalDouble overlapShare;
    final OptionalDouble bearingDegrees;

    private CoverOptions(Builder builder) {
        method = builder.method;
        start = builder.start;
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
        Checks.that(
                start.isEmpty() || flight.home().isEmpty(),
                "a mission starts at home: give --home or --start, not both");
        return returns || vehicles > 1 || flight.mustReturn();
    }

    /** Sets up {@link CoverOptions}. Each method refuses a bad value at once. */
    public static final class Builder {
        private Optional<CoverMethod> method = Optional.empty();
        private Optional<Point> start = Optional.empty();
        private boolean returns;
        private int vehicles = 1;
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

        /** Starts here. On a grid the default is the first cell, in reading order, of the largest free region. */
        public Builder start(Point point) {
            start = Optional.of(point);
            return this;
        }

        /** Ends at the start. A home, a battery or several vehicles imply it. */
        public Builder returnToStart(boolean comesBack) {
            returns = comesBack;
            return this;
        }

        /** Shares the work among vehicles that all leave from the start and come back to it. */
        public Builder vehicles(int count) {
            vehicles = Checks.between("the number of vehicles", count, 1, 100);
            return this;
        }

        /** Counts a turn as this much path: by default 0 on grids, and what is flown in a turn's time on polygons. */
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

        /** On polygons, the width of ground that one pass covers; 20 m by default. */
        public Builder swathMetres(double metres) {
            swathMetres = OptionalDouble.of(Checks.between("the swath in metres", metres, 0.5, 100_000));
            return this;
        }

        /** On polygons, the least share of a swath that the next one covers again; 0 by default. */
        public Builder overlapShare(double share) {
            overlapShare = OptionalDouble.of(Checks.between("the overlap, a share of the swath,", share, 0, 0.95));
            return this;
        }

        /** On polygons, the direction of the lanes, clockwise from north, in place of the best one. */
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
