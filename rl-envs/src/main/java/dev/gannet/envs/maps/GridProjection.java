package dev.gannet.envs.maps;

/** The frame of a grid whose cells are even in a coordinate system: metres east and south of its north-west corner. */
record GridProjection(CoordinateSystem system, Point corner, double metresPerUnitEast, double metresPerUnitSouth)
        implements Projection {
    /** Takes its scale from the middle of a grid of this size, in the system's units. */
    static GridProjection of(CoordinateSystem system, Point corner, double width, double height) {
        double x = corner.x() + width / 2;
        double y = corner.y() - height / 2;
        double step = height / 1000;
        LatLon middle = system.toEarth(new Point(x, y));
        return new GridProjection(
                system,
                corner,
                middle.metresTo(system.toEarth(new Point(x + step, y))) / step,
                middle.metresTo(system.toEarth(new Point(x, y - step))) / step);
    }

    @Override
    public Point toMetres(LatLon place) {
        Point point = system.fromEarth(place);
        double east = point.x() - corner.x();
        return new Point(
                (system.inDegrees() ? LatLon.wrapped(east) : east) * metresPerUnitEast,
                (corner.y() - point.y()) * metresPerUnitSouth);
    }

    @Override
    public LatLon toEarth(Point point) {
        return system.toEarth(
                new Point(corner.x() + point.x() / metresPerUnitEast, corner.y() - point.y() / metresPerUnitSouth));
    }
}
