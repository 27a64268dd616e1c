package dev.gannet.experiments;

import dev.gannet.core.AtomicFiles;
import dev.gannet.core.checkpoint.FolderLock;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Sends a run to another machine as a zip of its settings and the files that they name, and gets its folder back. */
final class Parcels {
    private static final String SETTINGS = "run.yaml";
    private static final String FAILURE = "failure.txt";

    private Parcels() {}

    static Result train(Cluster cluster, Recipe recipe, RunFolder folder) throws IOException {
        Map<String, byte[]> answer = unzip(cluster.send(recipe.source(), pack(recipe)));
        byte[] failure = answer.get(FAILURE);
        if (failure != null) {
            throw new IOException(new String(failure, StandardCharsets.UTF_8));
        }
        // The other machine's settings, result and report name its temporary files, so those are made here.
        Setup setup = Setup.of(recipe);
        byte[] json = answer.remove(folder.result().getFileName().toString());
        Result result = Result.fromJson(folder.path(), Json.read("the cluster's answer", Objects.requireNonNull(json)));
        Stream.of(folder.settings(), folder.given(), folder.provenance(), folder.report())
                .forEach(file -> answer.remove(file.getFileName().toString()));
        try (FolderLock lock = FolderLock.acquire(folder.path())) {
            folder.claim(setup);
            delete(folder.events());
            write(answer, lock.folder());
            RunReport.write(setup, folder, result);
            Outputs.writeText(folder.result(), Json.format(result.toMap()));
        }
        return result;
    }

    static byte[] work(byte[] parcel) throws IOException {
        Path scratch = Files.createTempDirectory("gannet-run");
        try {
            write(unzip(parcel), scratch);
            Path folder = scratch.resolve("run");
            Result result;
            try {
                // A replay may be far larger than what a cluster lets a task return.
                result = Run.of(Recipe.read(scratch.resolve(SETTINGS)).with("checkpoint.keep", false))
                        .in(folder)
                        .threads(1)
                        .train();
            } catch (RuntimeException e) {
                // The same settings would fail in the same way again, so the cluster is not asked to retry.
                StringWriter trace = new StringWriter().append(e.getMessage()).append('\n');
                e.printStackTrace(new PrintWriter(trace));
                return zip(Map.of(FAILURE, trace.toString().getBytes(StandardCharsets.UTF_8)));
            }
            if (result.status() != Result.Status.FINISHED) {
                throw new IOException("the machine was shut down during the run");
            }
            return zip(read(folder));
        } finally {
            delete(scratch);
        }
    }

    private static byte[] pack(Recipe recipe) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try {
            Map<String, Object> settings = Trees.mapFiles(
                    recipe.tree(), path -> Recipe.isPath(path, Path.of("")) ? add(Path.of(path), files) : path);
            files.put(SETTINGS, Yaml.format(settings).getBytes(StandardCharsets.UTF_8));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return zip(files);
    }

    /** Returns the file's name in the parcel. A run folder stands for its policy; a map brings its companions along. */
    private static String add(Path path, Map<String, byte[]> files) {
        Path file = Files.isDirectory(path) ? new RunFolder(path).chosenPolicy(Setup.Kept.LAST) : path;
        String folder = "files/" + files.size() + "/";
        try {
            byte[] bytes = Files.readAllBytes(file);
            for (Path companion : MapCompanions.of(file)) {
                files.put(folder + companion.getFileName(), Files.readAllBytes(companion));
            }
            Optional<Path> image = MapCompanions.image(file);
            if (image.isPresent()) {
                Map<String, Object> rosMap = Yaml.read(file);
                rosMap.put("image", String.valueOf(image.get().getFileName()));
                bytes = Yaml.format(rosMap).getBytes(StandardCharsets.UTF_8);
            }
            files.put(folder + file.getFileName(), bytes);
            return folder + file.getFileName();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
        files.keySet().removeIf(name -> name.startsWith("."));
        return files;
    }

    private static void write(Map<String, byte[]> files, Path folder) throws IOException {
        Path root = folder.toAbsolutePath().normalize();
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = root.resolve(entry.getKey()).normalize();
            if (!file.startsWith(root)) {
                throw new IOException("the parcel names a file outside its folder: " + entry.getKey());
            }
            Files.createDirectories(file.resolveSibling(""));
            AtomicFiles.write(file, sink -> sink.write(entry.getValue()));
        }
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static Map<String, byte[]> unzip(byte[] bytes) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        }
        return files;
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
