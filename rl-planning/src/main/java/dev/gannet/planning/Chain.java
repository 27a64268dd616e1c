package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.internal.geometry.Pose;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Joins ordered passes into one job, without those that the vehicle cannot get into or out of. */
final class Chain {
    private record Link(Track way, Track pass) {}

    private final Router router;
    private final Optional<Point> start;
    private final Point anchor;
    private final Deque<Link> links = new ArrayDeque<>();

    private Chain(Router router, Optional<Point> start) {
        this.router = router;
        this.start = start;
        anchor = router.anchor(start);
    }

    /** From the start, if there is one. Empty if no pass is left. */
    static Optional<Track> of(List<Track> passes, Router router, Optional<Point> start, boolean returns) {
        Chain chain = new Chain(router, start);
        for (Track pass : passes) {
            while (!chain.add(pass) && !chain.add(pass.reversed()) && chain.isStranded(chain.anchor)) {
                chain.links.removeLast();
            }
        }
        while (returns
                && !chain.links.isEmpty()
                && chain.isStranded(chain.links.getFirst().way.point(0))) {
            chain.links.removeLast();
        }
        Track.Builder job = new Track.Builder(2 * chain.links.size());
        for (Link link : chain.links) {
            job.follow(link.way);
            link.pass.points().forEach(job::workTo);
        }
        return chain.links.isEmpty() ? Optional.empty() : Optional.of(job.build());
    }

    private boolean add(Track pass) {
        Optional<Track> way = links.isEmpty()
                ? router.fromHome(anchor, Pose.before(pass))
                        .map(out -> start.isPresent() ? out : Track.of(pass.point(0)))
                : router.between(Pose.after(links.getLast().pass), Pose.before(pass));
        way.ifPresent(found -> links.add(new Link(found, pass)));
        return way.isPresent();
    }

    /** Whether no way leads from the end of the last pass to a place. */
    private boolean isStranded(Point place) {
        return !links.isEmpty()
                && router.fromHome(place, Pose.after(links.getLast().pass).reversed())
                        .isEmpty();
    }
}
