package dev.gannet.core;

/** Chooses the actions of one episode, and holds whatever must be remembered during it. */
@FunctionalInterface
public interface Controller {
    /** The action for the episode's next observation. */
    int act(Observation observation);
}
