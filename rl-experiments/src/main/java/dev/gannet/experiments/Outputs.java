package dev.gannet.experiments;

import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Checks;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** Where results go, so that none replaces another. */
public final class Outputs {
    private Outputs() {}

    /** Makes a new folder under {@code runs}, called after the name and the time. */
    public static Path fresh(String name) throws IOException {
        Path parent = Files.createDirectories(Path.of("runs"));
        String stem = name + "-"
                + DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT)
                        .format(LocalDateTime.now(ZoneId.systemDefault()));
        for (int attempt = 1; ; attempt++) {
            Path folder = parent.resolve(attempt == 1 ? stem : stem + "-" + attempt);
            try {
                return Files.createDirectory(folder);
            } catch (FileAlreadyExistsException taken) {
                // Another run began in the same second, so the next number is tried.
            }
        }
    }

    /** Refuses, as bad input, files that exist or whose folder is a file. */
    static void refuseToReplace(List<Path> files) {
        for (Path file : files) {
            Path folder = file.resolveSibling("");
            Checks.that(!Files.isRegularFile(folder), "%s is a file, not a folder", folder);
            Checks.that(!Files.exists(file), "%s would be overwritten: name another folder", file);
        }
    }

    static void writeText(Path file, String text) throws IOException {
        AtomicFiles.write(file, sink -> sink.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
