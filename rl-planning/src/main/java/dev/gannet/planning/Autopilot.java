package dev.gannet.planning;

/** The firmware that flies a mission, with its settings as they come. */
public enum Autopilot {
    /** PX4: at most 12 m/s, 500 items and 63 fence points. */
    PX4(12, 12, 500, 63),
    /** ArduPilot's Copter: at most 20 m/s, 650 items and 64 fence points. */
    ARDUPILOT(3, 20, 650, 64);

    /** MAVLink's {@code MAV_AUTOPILOT}. */
    final int firmwareType;

    final double topSpeedMetresPerSecond;
    /** The items of a file, the row for home included. */
    final int mostItems;

    final int mostFencePoints;

    Autopilot(int firmwareType, double topSpeedMetresPerSecond, int mostItems, int mostFencePoints) {
        this.firmwareType = firmwareType;
        this.topSpeedMetresPerSecond = topSpeedMetresPerSecond;
        this.mostItems = mostItems;
        this.mostFencePoints = mostFencePoints;
    }
}
