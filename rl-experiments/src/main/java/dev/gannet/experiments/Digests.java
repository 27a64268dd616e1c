package dev.gannet.experiments;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipFile;

/** Short digests of what files and plugins hold, which do not depend on where those lie or when they were written. */
final class Digests {
    private Digests() {}

    /** Of a file with those that are read along with it, or of every file in a folder. */
    static String ofFile(Path path) throws IOException {
        List<Path> files = new ArrayList<>(filesIn(path));
        if (Files.isRegularFile(path)) {
            files.addAll(MapCompanions.of(path));
        }
        List<String> parts = new ArrayList<>();
        for (Path file : files) {
            parts.add((Files.isDirectory(path) ? path.relativize(file) + " " : "") + checksum(file));
        }
        return of(parts);
    }

    /** Of the jar or folder that a plugin comes from, and of the others that were added to the class path with it. */
    static String ofCode(Class<?> plugin) throws IOException {
        CodeSource source = plugin.getProtectionDomain().getCodeSource();
        Stream<URL> places =
                plugin.getClassLoader() instanceof URLClassLoader added && added != Digests.class.getClassLoader()
                        ? Stream.of(added.getURLs())
                        : Stream.ofNullable(source).map(CodeSource::getLocation);
        List<String> parts = new ArrayList<>();
        for (URL place : places.filter(url -> url != null && url.getProtocol().equals("file"))
                .toList()) {
            Path path = pathOf(place);
            if (Files.isDirectory(path)) {
                parts.addAll(inClassFolder(path));
            } else if (Files.exists(path)) {
                parts.addAll(inJar(path));
            }
        }
        return of(parts.stream()
                .filter(part -> !part.startsWith("META-INF/"))
                .sorted()
                .toList());
    }

    private static Path pathOf(URL file) {
        return new File(URLDecoder.decode(file.getPath().replace("+", "%2B"), StandardCharsets.UTF_8)).toPath();
    }

    private static List<String> inJar(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(entry -> entry.getName() + " " + entry.getCrc())
                    .toList();
        }
    }

    /** A class folder may also hold notes and results, so of its other files only those count that a class names. */
    private static List<String> inClassFolder(Path folder) throws IOException {
        List<Path> files = filesIn(folder);
        StringBuilder code = new StringBuilder();
        for (Path file : files) {
            if (isClass(file)) {
                code.append(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        List<String> parts = new ArrayList<>();
        for (Path file : files) {
            if (isClass(file) || code.indexOf(String.valueOf(file.getFileName())) >= 0) {
                parts.add(folder.relativize(file).toString().replace('\\', '/') + " " + checksum(file));
            }
        }
        return parts;
    }

    private static boolean isClass(Path file) {
        return file.toString().endsWith(".class");
    }

    private static List<Path> filesIn(Path path) throws IOException {
        try (Stream<Path> paths = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(Files::isRegularFile).sorted().toList();
        }
    }

    /** The one that a jar lists for its entries. */
    private static long checksum(Path file) throws IOException {
        try (CheckedInputStream bytes = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            bytes.transferTo(OutputStream.nullOutputStream());
            return bytes.getChecksum().getValue();
        }
    }

    private static String of(List<String> parts) {
        return UUID.nameUUIDFromBytes(String.join("\n", parts).getBytes(StandardCharsets.UTF_8))
                .toString();
    }
}
