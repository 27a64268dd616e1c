package dev.gannet.cli;

import dev.gannet.core.Environment;
import dev.gannet.core.Services;
import dev.gannet.core.settings.Settings;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The {@code --classpath} option, which lets settings name the plugins in a user's own jars. */
final class UserClasses {
    private static final String LOADER = "classpath";
    private static final int MOST_CAUSES = 20;

    @Option(
            names = "--classpath",
            paramLabel = "PATHS",
            description = "Jars and class folders with your own plugins, written as for java -cp.")
    List<String> classpaths = new ArrayList<>();

    /**
     * Whether a failure arose in a user's code, whatever its type. A plugin that refuses its settings is reporting bad
     * input, and does not count.
     */
    static boolean threw(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MOST_CAUSES)
                .anyMatch(cause -> {
                    List<StackTraceElement> frames = List.of(cause.getStackTrace());
                    boolean refusal = cause instanceof IllegalArgumentException
                            || cause instanceof IOException
                            || cause instanceof UncheckedIOException;
                    boolean readingSettings = frames.stream()
                            .anyMatch(frame -> frame.getClassName().equals(Settings.class.getName()));
                    return !(refusal && readingSettings) && frames.stream().anyMatch(UserClasses::isUsers);
                });
    }

    private static boolean isUsers(StackTraceElement frame) {
        if (LOADER.equals(frame.getClassLoaderName())) {
            return true;
        }
        try {
            // The command may also be started with a user's classes beside its own.
            return !frame.getClassName().matches("dev\\.gannet\\.(core|envs|experiments|planning)\\..*")
                    && Environment.class.isAssignableFrom(
                            Class.forName(frame.getClassName(), false, Services.loader()));
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    /** Makes the classes visible to this thread and to those that it starts. */
    void install() throws IOException {
        List<URL> urls = new ArrayList<>();
        for (String classpath : classpaths) {
            for (String entry : classpath.split(File.pathSeparator, -1)) {
                for (Path path : expand(entry)) {
                    urls.add(path.toUri().toURL());
                }
            }
        }
        if (!urls.isEmpty()) {
            Thread thread = Thread.currentThread();
            thread.setContextClassLoader(
                    new URLClassLoader(LOADER, urls.toArray(URL[]::new), thread.getContextClassLoader()));
        }
    }

    private static List<Path> expand(String entry) throws IOException {
        if (entry.endsWith("*")) {
            try (Stream<Path> files = Files.list(Path.of(entry.substring(0, entry.length() - 1)))) {
                return files.filter(file -> file.toString().endsWith(".jar"))
                        .sorted()
                        .toList();
            }
        }
        if (!Files.exists(Path.of(entry))) {
            throw new NoSuchFileException(entry);
        }
        return entry.isEmpty() ? List.of() : List.of(Path.of(entry));
    }
}
