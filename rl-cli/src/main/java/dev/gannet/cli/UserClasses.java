package dev.gannet.cli;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The {@code --classpath} option, which lets settings name the plugins in a user's own jars. */
final class UserClasses {
    @Option(
            names = "--classpath",
            paramLabel = "PATHS",
            description = "Jars and class folders with your own plugins, written as for java -cp.")
    List<String> classpaths = new ArrayList<>();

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
            thread.setContextClassLoader(new URLClassLoader(urls.toArray(URL[]::new), thread.getContextClassLoader()));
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
