package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.Policy;
import dev.gannet.core.Services;
import dev.gannet.core.settings.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The settings files that ship in the jar, and their trained policies. */
public final class Presets {
    private static final String FOLDER = "dev/gannet/experiments/presets/";
    private static final String SETTINGS = ".yaml";

    private Presets() {}

    /** Every preset's name, in alphabetical order. */
    public static List<String> names() {
        try {
            List<String> files = new ArrayList<>();
            for (URL folder : Collections.list(Services.loader().getResources(FOLDER))) {
                files.addAll(filesIn(folder));
            }
            return files.stream()
                    .filter(file -> file.endsWith(SETTINGS))
                    .map(file -> file.substring(0, file.length() - SETTINGS.length()))
                    .distinct()
                    .sorted()
                    .toList();
        } catch (IOException | URISyntaxException e) {
            throw new IllegalStateException("the presets cannot be listed", e);
        }
    }

    /** Whether the preset comes with a trained policy. */
    public static boolean hasPolicy(String name) {
        return exists(name) && Services.loader().getResource(FOLDER + name + ".policy") != null;
    }

    /** The trained policy of a preset that trains an agent. */
    public static Policy policy(String name) throws IOException {
        try (InputStream bytes = openPolicy(name)) {
            return Policy.load(bytes);
        }
    }

    /** The bytes of a preset's trained policy, for the caller to close. */
    public static InputStream openPolicy(String name) {
        refuseUnknown(name);
        Checks.that(hasPolicy(name), "the preset %s ships no trained policy: train it, then use its run folder", name);
        return open(name + ".policy");
    }

    static boolean exists(String name) {
        return name.matches("[a-z0-9-]+") && Services.loader().getResource(FOLDER + name + SETTINGS) != null;
    }

    static Map<String, Object> settings(String name) {
        refuseUnknown(name);
        try (InputStream bytes = open(name + SETTINGS)) {
            return Yaml.read(name, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void refuseUnknown(String name) {
        if (!exists(name)) {
            throw Names.unknown("preset", name, names());
        }
    }

    private static InputStream open(String file) {
        return Objects.requireNonNull(Services.loader().getResourceAsStream(FOLDER + file));
    }

    private static List<String> filesIn(URL folder) throws IOException, URISyntaxException {
        if (folder.openConnection() instanceof JarURLConnection connection) {
            connection.setUseCaches(false);
            try (JarFile jar = connection.getJarFile()) {
                return jar.stream()
                        .filter(entry -> entry.getName().startsWith(FOLDER))
                        .map(entry -> entry.getName().substring(FOLDER.length()))
                        .toList();
            }
        }
        try (Stream<Path> files = Files.list(Path.of(folder.toURI()))) {
            return files.map(file -> file.getFileName().toString()).toList();
        }
    }
}
