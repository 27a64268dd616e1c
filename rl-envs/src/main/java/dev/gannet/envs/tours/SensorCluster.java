package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Sensors that hand their data to one of them, for a UAV to collect there.
 *
 * @param centre the mean of the sensors' places, which is all that the UAV knows; its prize is the sum of their data
 * @param sensors each with the megabytes that it holds as its prize
 */
public record SensorCluster(Site centre, List<Site> sensors) {
    /** Copies the sensors. */
    public SensorCluster {
        sensors = List.copyOf(sensors);
        Checks.atLeast("the number of a cluster's sensors", sensors.size(), 1);
    }

    static SensorCluster of(List<Site> sensors) {
        return new SensorCluster(
                new Site(
                        sensors.stream().mapToDouble(Site::x).sum() / sensors.size(),
                        sensors.stream().mapToDouble(Site::y).sum() / sensors.size(),
                        sensors.stream().mapToDouble(Site::prize).sum()),
                sensors);
    }

    /** The sensor that holds the most data, and so gathers the others' and sends the signal. */
    public Site head() {
        return Collections.max(sensors, Comparator.comparingDouble(Site::prize));
    }

    /** The data of all its sensors. */
    public double megabytes() {
        return centre.prize();
    }
}
