package dev.gannet.spark;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.apache.spark.SparkContext;

/** The driver's classpath as jars to send, without Spark's own, which every executor has. */
final class DriverJars implements AutoCloseable {
    private final List<Path> temporary = new ArrayList<>();

    List<Path> list() throws IOException {
        Path own = origin(DriverJars.class);
        Path sparkFolder = origin(SparkContext.class).resolveSibling("");
        Optional<Path> installed =
                Optional.ofNullable(System.getenv("SPARK_HOME")).map(home -> Path.of(home, "jars"));
        List<Path> jars = new ArrayList<>();
        Set<Path> names = new HashSet<>();
        for (Path entry : classpath()) {
            boolean sparks = entry.resolveSibling("").equals(sparkFolder)
                    || installed
                            .filter(folder -> Files.exists(folder.resolve(entry.getFileName())))
                            .isPresent();
            if (Files.isDirectory(entry)) {
                jars.add(pack(entry));
            } else if (Files.exists(entry) && (entry.equals(own) || !sparks)) {
                // Spark serves jars by their names alone.
                jars.add(names.add(entry.getFileName()) ? entry : copy(entry));
            }
        }
        return jars;
    }

    private static Set<Path> classpath() {
        Set<Path> entries = new LinkedHashSet<>();
        Arrays.stream(System.getProperty("java.class.path", "").split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .forEach(entry -> entries.add(real(Path.of(entry))));
        for (ClassLoader loader = Thread.currentThread().getContextClassLoader();
                loader != null;
                loader = loader.getParent()) {
            if (loader instanceof URLClassLoader added) {
                Arrays.stream(added.getURLs()).forEach(url -> entries.add(path(url)));
            }
        }
        return entries;
    }

    /** A folder of classes as a jar. */
    private Path pack(Path folder) throws IOException {
        Path jar = newTemporary();
        try (JarOutputStream sink = new JarOutputStream(Files.newOutputStream(jar));
                Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                sink.putNextEntry(
                        new JarEntry(folder.relativize(file).toString().replace('\\', '/')));
                Files.copy(file, sink);
            }
        }
        return jar;
    }

    private Path copy(Path jar) throws IOException {
        return Files.copy(jar, newTemporary(), StandardCopyOption.REPLACE_EXISTING);
    }

    private Path newTemporary() throws IOException {
        Path jar = Files.createTempFile("gannet-classes", ".jar");
        temporary.add(jar);
        return jar;
    }

    private static Path origin(Class<?> type) {
        return path(type.getProtectionDomain().getCodeSource().getLocation());
    }

    private static Path path(URL url) {
        try {
            return real(Path.of(url.toURI()));
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException("the classpath entry " + url + " is not a file", e);
        }
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException missing) {
            return path;
        }
    }

    @Override
    public void close() {
        temporary.forEach(jar -> jar.toFile().delete());
    }
}
