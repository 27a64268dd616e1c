package dev.gannet.envs.tours;

/** What a search must know of a goal. Both goals limit something: one the length, the other the number of stops. */
sealed interface Rules {
    static Rules of(Problem problem) {
        if (problem.goal() instanceof Goal.Share share) {
            return new Quota(share.stops(problem.size()), share.prizeWeight() / share.lengthWeight());
        }
        return new Limit(((Goal.Budget) problem.goal()).tolerantLength(), problem.prize(0));
    }

    /** How much of the limited thing is left; negative when the route has too much. */
    double room(Route route);

    /** How much of the limited thing some sites take, whose visit makes the route longer by a detour. */
    double use(int sites, double detour);

    /** Ranks sites to add, highest first, and to drop, lowest first. */
    double appeal(double prize, double detour);

    boolean allows(Route route);

    /** How much length a unit of prize is worth, on tours like this one. */
    double prizeWorth(Tour typical);

    /** A longest length. */
    record Limit(double length, double depotPrize) implements Rules {
        /** The last unit of length earns less than the mean one, so unused length is worth less than its share. */
        private static final double MEAN_OVER_MARGINAL_YIELD = 2.5;

        @Override
        public double room(Route route) {
            return length - route.length();
        }

        @Override
        public double use(int sites, double detour) {
            return detour;
        }

        @Override
        public double appeal(double prize, double detour) {
            return prize / (detour > 0 ? detour + 1e-9 * length : 1e-9 * length + 1e-100);
        }

        @Override
        public boolean allows(Route route) {
            return route.length() <= length;
        }

        @Override
        public double prizeWorth(Tour typical) {
            double earned = typical.prize() - depotPrize;
            return earned > 0 && typical.length() > 0 ? MEAN_OVER_MARGINAL_YIELD * typical.length() / earned : 1e9;
        }
    }

    /** An exact number of stops. */
    record Quota(int stops, double worth) implements Rules {
        @Override
        public double room(Route route) {
            return stops - route.stops();
        }

        @Override
        public double use(int sites, double detour) {
            return sites;
        }

        @Override
        public double appeal(double prize, double detour) {
            return worth * prize - detour;
        }

        @Override
        public boolean allows(Route route) {
            return route.stops() == stops;
        }

        @Override
        public double prizeWorth(Tour typical) {
            return worth;
        }
    }
}
