package dev.gannet.experiments;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Carries things whose size is not known before they are restored. */
final class Archives {
    private static final int MAX_SIZE = 1 << 22;

    private Archives() {}

    static int size(Archive archive, int size) {
        return Checks.between("a stored size", archive.value(size), 0, MAX_SIZE);
    }

    static String text(Archive archive, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        byte[] carried = Arrays.copyOf(bytes, size(archive, bytes.length));
        archive.array(carried);
        return new String(carried, StandardCharsets.UTF_8);
    }

    static <T> void list(Archive archive, List<T> items, Supplier<T> blank, UnaryOperator<T> carry) {
        int size = size(archive, items.size());
        List<T> carried = new ArrayList<>();
        for (int index = 0; index < size; index++) {
            carried.add(carry.apply(archive.restoring() ? blank.get() : items.get(index)));
        }
        items.clear();
        items.addAll(carried);
    }
}
