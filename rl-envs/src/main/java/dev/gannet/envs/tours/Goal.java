package dev.gannet.envs.tours;

import dev.gannet.core.Checks;

/** Which tours are allowed, and which of them is best. */
public sealed interface Goal {
    /** The travelling salesman's problem: every site, by the shortest tour. */
    static Goal visitAll() {
        return new Share(1, 1, 0);
    }

    /** The orienteering problem: the most prize within a length. */
    static Goal budget(double length) {
        return new Budget(length);
    }

    /** The paper's problem: a share of the sites, for the least 0.9 length - 0.1 prize. */
    static Goal share(double share) {
        return new Share(share, 0.9, 0.1);
    }

    /** What to minimize. Of two tours with the same objective, the shorter is the better. */
    double objective(double length, double prize);

    /**
     * The most prize within a length.
     *
     * @param length the longest tour allowed
     */
    record Budget(double length) implements Goal {
        /** Checks the length. */
        public Budget {
            Checks.notNegative("the budget", length);
        }

        @Override
        public double objective(double tourLength, double prize) {
            return -prize;
        }

        /**
         * The length with room for the rounding of a sum, which depends on the order of its terms.
         *
         * @hidden
         */
        public double tolerantLength() {
            return length * (1 + 1e-12);
        }
    }

    /**
     * A fixed number of sites, trading length against prize.
     *
     * @param share of the sites besides the depot, rounded up
     * @param lengthWeight the cost of a unit of length
     * @param prizeWeight the worth of a unit of prize
     */
    record Share(double share, double lengthWeight, double prizeWeight) implements Goal {
        /** Checks the share and the weights. */
        public Share {
            Checks.that(share > 0 && share <= 1, "the share must be above 0 and at most 1, but is %s", share);
            Checks.positive("the weight of length", lengthWeight);
            Checks.notNegative("the weight of prize", prizeWeight);
        }

        @Override
        public double objective(double length, double prize) {
            return lengthWeight * length - prizeWeight * prize;
        }

        /** The number of sites on a tour, out of so many. Both count the depot. */
        public int stops(int sites) {
            // 0.07 * 100 is a little more than 7.
            return 1 + (int) Math.ceil(share * (sites - 1) * (1 - 1e-12));
        }
    }
}
