package dev.gannet.planning;

/**
 * One flight on one battery.
 *
 * @param vehicle which vehicle flies it, from 1
 * @param number its place among that vehicle's sorties, from 1
 * @param seconds the time in the air
 */
public record Sortie(int vehicle, int number, Track track, double seconds) {}
