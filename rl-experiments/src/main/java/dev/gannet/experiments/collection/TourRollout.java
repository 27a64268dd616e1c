package dev.gannet.experiments.collection;

import dev.gannet.agents.pointer.PointerShape;
import dev.gannet.agents.pointer.Rollout;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.PartialTour;
import dev.gannet.envs.tours.Tour;

/** The features of a tour in the making. They state geometry, what is left, and where the prize lies. */
final class TourRollout implements Rollout {
    private static final int ITEM_FEATURES = 3;
    private static final int STATE_FEATURES = 3;
    private static final int CHOICE_FEATURES = 30;
    private static final float TINY = 1e-6f;
    private static final float MOST_ROOM = 5;

    private final TourInstance instance;
    private final int view;
    private final PartialTour tour;
    private final float[] crowds;
    private int here;
    private float headingX;
    private float headingY;

    // Worked out once after each pick.
    private boolean surveyed;
    private float room;
    private final int[] allowed;
    private final float[] richness;
    private float richInRangeNow;
    private float richestNow;
    private int richestSite;
    private int allowedCount;
    private float allowedPrize;
    private float middleX;
    private float middleY;
    private float towardsMiddleX;
    private float towardsMiddleY;
    private float homewardX;
    private float homewardY;
    private float middleSide;

    TourRollout(TourInstance instance, int view) {
        this.instance = instance;
        this.view = view;
        tour = new PartialTour(instance.problem);
        allowed = new int[instance.size];
        richness = new float[instance.size];
        crowds = instance.crowds.clone();
    }

    /** Without choice features, the network sees each site's place and prize and nothing else, as in the paper. */
    static PointerShape shape(int width, boolean choiceFeatures) {
        return new PointerShape(ITEM_FEATURES, STATE_FEATURES, choiceFeatures ? CHOICE_FEATURES : 0, width);
    }

    Tour tour() {
        return tour.finish();
    }

    @Override
    public void describeItem(int site, float[] into, int at) {
        boolean transposed = (view & 4) != 0;
        into[at] = ((view & 1) == 0 ? 2 : -2) * (transposed ? instance.y : instance.x)[site];
        into[at + 1] = ((view & 2) == 0 ? 2 : -2) * (transposed ? instance.x : instance.y)[site];
        into[at + 2] = instance.prizes[site];
    }

    @Override
    public void describeState(float[] into, int at) {
        describeItem(here, into, at);
    }

    @Override
    public void describeChoice(int site, float[] into, int at) {
        if (!surveyed) {
            survey();
        }
        float way = instance.distance(here, site);
        float home = instance.distance(site, 0);
        float homeNow = instance.distance(here, 0);
        float prize = instance.prizes[site];
        float dx = instance.x[site] - instance.x[here];
        float dy = instance.y[site] - instance.y[here];
        float perWay = 1 / (norm(dx, dy) + TINY);
        int next = at;
        into[next++] = 1;
        into[next++] = 2 * way - 1;
        into[next++] = nearness(way);
        into[next++] = 2 * prize - 1;
        into[next++] = prize * (1 + nearness(way));
        into[next++] = 2 * home - 1;
        into[next++] = 2 * homeNow - 1;
        into[next++] = nearness(Math.max(0, way + home - homeNow));
        into[next++] = room / 2 - 0.5f;
        into[next++] = nearness(Math.max(0, room - way - home) / 2);
        into[next++] = 2f * allowedCount / instance.size - 1;
        for (int scale = 0; scale < TourInstance.CROWD_SCALES; scale++) {
            into[next++] = (1 + scale) * crowds[scale * instance.size + site] - 0.5f;
        }
        int found = 0;
        for (int other : instance.nearest[site]) {
            if (tour.allows(other)) {
                into[next + found] = nearness(instance.distance(site, other));
                if (++found == 2) {
                    break;
                }
            }
        }
        for (; found < 2; found++) {
            into[next + found] = -1;
        }
        next += 2;
        into[next++] = 4 * norm(instance.x[site] - middleX, instance.y[site] - middleY) - 1;
        into[next++] = (dx * towardsMiddleX + dy * towardsMiddleY) * perWay;
        into[next++] = (dy * towardsMiddleX - dx * towardsMiddleY) * perWay * middleSide;
        into[next++] = (dx * homewardX + dy * homewardY) * perWay;
        into[next++] = (dy * homewardX - dx * homewardY) * perWay * middleSide;
        into[next++] = (dx * headingX + dy * headingY) * perWay;
        describePrizeAround(site, into, next);
    }

    /** The prize that lies beside the way to a site and beside its way home, and the prize in range from there. */
    private void describePrizeAround(int site, float[] into, int at) {
        float way = instance.distance(here, site);
        float home = instance.distance(site, 0);
        float left = room - way;
        float perSpacing = 1 / instance.spacing;
        float passed = 0;
        float homeward = 0;
        float inRange = 0;
        float wellInRange = 0;
        float richInRange = 0;
        float richest = 0;
        for (int index = 0; index < allowedCount; index++) {
            int other = allowed[index];
            float prize = other == site ? 0 : instance.prizes[other];
            float onward = instance.distance(site, other);
            float thenHome = onward + instance.distance(0, other);
            passed += prize * positive(1 - 2 * (instance.distance(here, other) + onward - way) * perSpacing);
            homeward += prize * positive(1 - (thenHome - home) * perSpacing);
            float slack = positive(left - thenHome);
            inRange += prize * atMostOne(8 * slack * perSpacing);
            wellInRange += prize * atMostOne(slack);
            float rich = richness[index] * atMostOne(1.5f * slack);
            richInRange += rich;
            richest += positive(rich - richest);
        }
        into[at] = 3 * passed / (1 + passed) - 1;
        into[at + 1] = 3 * homeward / (2 + homeward) - 1;
        into[at + 2] = 4 * inRange / (allowedPrize + 1) - 2;
        into[at + 3] = 4 * wellInRange / (allowedPrize + 1) - 1;
        into[at + 4] = 4 * atMostOne(richInRange / richInRangeNow) - 3;
        into[at + 5] = 4 * atMostOne(richest / richestNow) - 3;
        into[at + 6] = nearness(
                positive(way + instance.distance(site, richestSite) - instance.distance(here, richestSite)) * 3);
        into[at + 7] = nearness(instance.distance(site, richestSite) / 2);
    }

    private static float atMostOne(float value) {
        return 1 - positive(1 - value);
    }

    /** Math.max is slower, since it cares for NaN and the sign of zero. */
    private static float positive(float value) {
        return (value + Math.abs(value)) / 2;
    }

    /** From 1 at no distance, through 0 at one and a half spacings, towards -1. */
    private float nearness(float distance) {
        float reference = 1.5f * instance.spacing;
        return (reference - distance) / (reference + distance);
    }

    /** Finds the middle of the prize still to be had, and the directions to it and to the depot. */
    private void survey() {
        allowedPrize = TINY;
        allowedCount = 0;
        middleX = 0;
        middleY = 0;
        for (int site = 1; site < instance.size; site++) {
            if (tour.allows(site)) {
                allowed[allowedCount++] = site;
                allowedPrize += instance.prizes[site];
                middleX += instance.prizes[site] * instance.x[site];
                middleY += instance.prizes[site] * instance.y[site];
            }
        }
        middleX /= allowedPrize;
        middleY /= allowedPrize;
        float toMiddle = norm(middleX - instance.x[here], middleY - instance.y[here]) + TINY;
        towardsMiddleX = (middleX - instance.x[here]) / toMiddle;
        towardsMiddleY = (middleY - instance.y[here]) / toMiddle;
        float toHome = norm(instance.x[0] - instance.x[here], instance.y[0] - instance.y[here]) + TINY;
        homewardX = (instance.x[0] - instance.x[here]) / toHome;
        homewardY = (instance.y[0] - instance.y[here]) / toHome;
        // Sides are told relative to the middle's, so that a mirrored tour looks the same. At the depot it has none.
        float side = homewardX * towardsMiddleY - homewardY * towardsMiddleX;
        middleSide = here == 0 ? (Integer.bitCount(view) % 2 == 0 ? 1 : -1) : Math.signum(side);
        double left = instance.problem.goal() instanceof Goal.Budget budget
                ? (budget.length() - tour.length()) / instance.side
                : (instance.mostPicks() + 1 - tour.stops()) * 0.8 * instance.spacing;
        room = (float) Math.min(left, MOST_ROOM);
        surveyRichness();
        surveyed = true;
    }

    /** A site is rich if it and those around it have much prize, and counts less the less room a trip to it leaves. */
    private void surveyRichness() {
        richInRangeNow = TINY;
        richestNow = TINY;
        richestSite = 0;
        for (int index = 0; index < allowedCount; index++) {
            int site = allowed[index];
            float around = instance.prizes[site] + crowds[site];
            richness[index] = around * around;
            float rich = richness[index]
                    * atMostOne(1.5f * positive(room - instance.distance(here, site) - instance.distance(0, site)));
            richInRangeNow += rich;
            if (rich > richestNow) {
                richestNow = rich;
                richestSite = site;
            }
        }
    }

    private static float norm(float x, float y) {
        return (float) Math.sqrt(x * x + y * y);
    }

    @Override
    public boolean allows(int site) {
        return tour.allows(site);
    }

    @Override
    public void pick(int site) {
        tour.add(site);
        float dx = instance.x[site] - instance.x[here];
        float dy = instance.y[site] - instance.y[here];
        headingX = dx / (norm(dx, dy) + TINY);
        headingY = dy / (norm(dx, dy) + TINY);
        instance.addToCrowds(site, -1, crowds);
        here = site;
        surveyed = false;
    }

    @Override
    public double cost() {
        return tour.objective();
    }
}
