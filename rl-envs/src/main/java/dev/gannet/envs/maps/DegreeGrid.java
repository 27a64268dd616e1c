package dev.gannet.envs.maps;

/** The frame of a grid whose cells are even in degrees: metres east and south of its north-west corner. */
record DegreeGrid(double north, double west, double metresPerDegreeEast, double metresPerDegreeSouth)
        implements Projection {
    /** Takes its scale from the middle row. */
    static DegreeGrid of(double north, double west, double degreesTall) {
        double middle = north - degreesTall / 2;
        double step = degreesTall / 1000;
        return new DegreeGrid(
                north,
                west,
                new LatLon(middle, 0).metresTo(new LatLon(middle, step)) / step,
                new LatLon(middle, 0).metresTo(new LatLon(middle - step, 0)) / step);
    }

    @Override
    public Point toMetres(LatLon place) {
        return new Point(
                LatLon.wrapped(place.longitude() - west) * metresPerDegreeEast,
                (north - place.latitude()) * metresPerDegreeSouth);
    }

    @Override
    public LatLon toEarth(Point point) {
        return new LatLon(
                north - point.y() / metresPerDegreeSouth, LatLon.wrapped(west + point.x() / metresPerDegreeEast));
    }
}
