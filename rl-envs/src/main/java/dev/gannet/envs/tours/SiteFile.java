package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import dev.gannet.core.InputFiles;
import dev.gannet.envs.maps.LatLon;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a file of sites holds. The depot is site 0, wherever it stood in the file.
 *
 * @param ids each site's name or number in the file
 * @param problem with the file's budget, or else to visit all; sites count 1 each if the file gives no prizes
 * @param places where the sites lie on Earth, or empty; if they are given, lengths are metres along the ground
 * @param flyable whether distances are straight lines between the sites, and not a table or another measure
 * @param notes what the reader took the file to mean, where its user might have meant something else
 * @param elevations each site's metres above sea level, NaN where its cell is blank; empty if the file has no such column
 * @param namesDepot whether the depot was named, and is not merely the first site
 */
public record SiteFile(
        List<String> ids,
        Problem problem,
        List<LatLon> places,
        boolean flyable,
        List<String> notes,
        List<Double> elevations,
        boolean namesDepot) {
    private static final int MAX_BYTES = 128 << 20;

    /** Copies the lists. */
    public SiteFile {
        ids = List.copyOf(ids);
        places = List.copyOf(places);
        notes = List.copyOf(notes);
        elevations = List.copyOf(elevations);
        Checks.that(
                elevations.isEmpty() || elevations.size() == ids.size(),
                "there are %d elevations for %d sites",
                elevations.size(),
                ids.size());
        Checks.that(ids.size() == problem.size(), "there are %d ids for %d sites", ids.size(), problem.size());
        Checks.that(
                places.isEmpty() || places.size() == ids.size(),
                "there are %d places for %d sites",
                places.size(),
                ids.size());
    }

    /** Sites with no elevations, the first of which is the depot. */
    public SiteFile(List<String> ids, Problem problem, List<LatLon> places, boolean flyable, List<String> notes) {
        this(ids, problem, places, flyable, notes, List.of(), true);
    }

    /**
     * Reads a TSPLIB or OPLib file or a CSV list, whichever its content is.
     *
     * @throws IOException naming the file, the line and the cause
     */
    public static SiteFile read(Path file) throws IOException {
        return InputFiles.checked(
                file, MAX_BYTES, () -> parse(new String(Files.readAllBytes(file), StandardCharsets.UTF_8)));
    }

    static SiteFile parse(String content) {
        String text = content.startsWith("\uFEFF") ? content.substring(1) : content;
        Checks.that(!text.isBlank(), "the file is empty");
        Checks.that(text.indexOf(0) < 0, "this is not UTF-8 text; from a spreadsheet, save it as CSV UTF-8");
        return TsplibReader.recognizes(text) ? TsplibReader.read(text) : CsvReader.read(text);
    }

    /** The same sites with the one of this id as the depot. */
    public SiteFile withDepot(String id) {
        int depot = ids.indexOf(id);
        Checks.that(depot >= 0, "no site has the id '%s', so it cannot be the depot", id);
        IntStream others = IntStream.range(0, ids.size()).filter(site -> site != depot);
        return depot == 0
                ? new SiteFile(ids, problem, places, flyable, notes, elevations, true)
                : among(IntStream.concat(IntStream.of(depot), others).toArray());
    }

    /**
     * Some of the sites, in the order given. The first becomes the depot.
     *
     * @hidden
     */
    public SiteFile among(int[] sites) {
        return new SiteFile(
                picked(ids, sites),
                problem.among(sites),
                picked(places, sites),
                flyable,
                notes,
                picked(elevations, sites),
                true);
    }

    private static <T> List<T> picked(List<T> all, int[] sites) {
        return all.isEmpty() ? all : Arrays.stream(sites).mapToObj(all::get).toList();
    }
}
