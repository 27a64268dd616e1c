package dev.gannet.core.replay;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;

/** A set of slots, a bit each. */
final class SlotSet implements Stateful {
    private final int[] words;

    SlotSet(int slots) {
        words = new int[(slots >>> 5) + 1];
    }

    boolean contains(int slot) {
        return (words[slot >>> 5] & (1 << slot)) != 0;
    }

    void add(int slot) {
        words[slot >>> 5] |= 1 << slot;
    }

    void remove(int slot) {
        words[slot >>> 5] &= ~(1 << slot);
    }

    @Override
    public void persist(Archive archive) {
        archive.array(words);
    }
}
