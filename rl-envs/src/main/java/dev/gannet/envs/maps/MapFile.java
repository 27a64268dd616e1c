package dev.gannet.envs.maps;

/**
 * What a map file holds, before it is cut or resampled. {@link MapFiles#read} makes one.
 *
 * @hidden
 */
public sealed interface MapFile permits RasterMap, ElevationMap, VoxelGrid, PolygonMap {}
