package dev.gannet.experiments;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;

/** One row of an experiment: settings that are trained once for each seed. */
record Variant(String name, Recipe recipe) {
    private static final int MAX_FOLDER_LETTERS = 60;

    /** A folder name that is safe on every system, and that depends on nothing but this variant's name. */
    static String folderName(String name) {
        String plain =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
        if (!plain.isEmpty()
                && plain.equals(name)
                && name.length() <= MAX_FOLDER_LETTERS
                && !name.matches("con|prn|aux|nul|(com|lpt)\\d")) {
            return name;
        }
        String stem = plain.isEmpty() ? "variant" : plain.substring(0, Math.min(plain.length(), MAX_FOLDER_LETTERS));
        return stem + "-" + checksum(name);
    }

    static String checksum(String text) {
        CRC32C checksum = new CRC32C();
        checksum.update(text.getBytes(StandardCharsets.UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    /** This variant with more changes, which its name then shows. A key is cut to its last word if that is unique. */
    Variant refined(Map<String, Object> changes) {
        List<String> words = changes.keySet().stream().map(Variant::lastWord).toList();
        String label = changes.entrySet().stream()
                .map(change -> {
                    String word = lastWord(change.getKey());
                    boolean telling = Collections.frequency(words, word) == 1 && !word.equals("type");
                    return (telling ? word : change.getKey()) + "=" + Yaml.inline(change.getValue());
                })
                .collect(Collectors.joining(", "));
        return new Variant(name.isEmpty() ? label : name + ", " + label, recipe.with(changes));
    }

    private static String lastWord(String key) {
        return key.substring(key.lastIndexOf('.') + 1);
    }

    Recipe withSeed(long seed) {
        // The baselines do not depend on training, so the experiment scores them once and not in every run.
        return recipe.with(Map.of("seed", seed, "evaluation.baselines", List.of()))
                .named(name + ", seed " + seed);
    }
}
