package dev.gannet.planning;

import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Checks;
import dev.gannet.envs.drawing.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A plan's files, written all together or not at all.
 *
 * @hidden
 */
public final class PlanFiles {
    private static final Pattern WRITTEN = Pattern.compile(
            "(path|mission)(-[a-z0-9-]+)?\\.(csv|png|plan|waypoints|geojson)|waypoints(-[a-z0-9-]+)?\\.yaml|tour\\.csv");

    private final Map<String, AtomicFiles.Content> files = new LinkedHashMap<>();

    /** With no files. */
    public PlanFiles() {}

    static void checkUnused(Path folder) throws IOException {
        if (Files.exists(folder)) {
            Checks.that(Files.isDirectory(folder), "%s is a file, not a folder", folder);
            try (Stream<Path> files = Files.list(folder)) {
                Checks.that(
                        files.noneMatch(file -> WRITTEN.matcher(String.valueOf(file.getFileName()))
                                .matches()),
                        "%s already holds a plan: choose another folder",
                        folder);
            }
        }
    }

    /** Adds a text file. */
    public PlanFiles text(String name, String text) {
        return add(name, sink -> sink.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Adds {@code path.png}. */
    public PlanFiles picture(BufferedImage image) {
        return add("path.png", sink -> sink.write(Picture.png(image)));
    }

    PlanFiles add(String name, AtomicFiles.Content content) {
        files.put(name, content);
        return this;
    }

    /** Writes them into a hidden folder, and gives them their names only once all are on the disk. */
    public List<Path> write(Path folder) throws IOException {
        checkUnused(folder);
        boolean existed = Files.exists(folder);
        Path staging = Files.createDirectories(folder.resolve(".plan-" + UUID.randomUUID() + ".partial"));
        List<Path> written = new ArrayList<>();
        try {
            for (Map.Entry<String, AtomicFiles.Content> file : files.entrySet()) {
                AtomicFiles.write(staging.resolve(file.getKey()), file.getValue());
            }
            for (String name : files.keySet()) {
                written.add(Files.move(staging.resolve(name), folder.resolve(name)));
            }
            return written;
        } catch (IOException e) {
            throw new IOException("nothing was written to " + folder + ": " + e.getMessage(), e);
        } finally {
            boolean failed = written.size() < files.size();
            for (Path file : Stream.concat(
                            files.keySet().stream().map(staging::resolve), failed ? written.stream() : Stream.empty())
                    .toList()) {
                Files.deleteIfExists(file);
            }
            Files.delete(staging);
            if (failed && !existed) {
                Files.delete(folder);
            }
        }
    }
}
