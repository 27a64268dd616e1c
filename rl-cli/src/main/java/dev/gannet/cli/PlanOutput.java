package dev.gannet.cli;

import dev.gannet.envs.maps.Zone;
import dev.gannet.experiments.Outputs;
import dev.gannet.planning.Mission;
import dev.gannet.planning.Sortie;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Where a plan's files go, and what is printed about it. */
final class PlanOutput {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "A folder that holds no plan. Default: a new one in runs.")
    @Nullable
    Path out;

    @Mixin
    Output output = new Output();

    /** Refuses a used folder before time is spent on planning. */
    void check() throws IOException {
        if (out != null) {
            Mission.checkUnused(out);
        }
    }

    /** The folder that was asked for, or else a new one. */
    Path directory() throws IOException {
        if (out == null) {
            out = Outputs.fresh("plan");
        }
        return out;
    }

    /** Prints the results of a plan that has no positions, and so no mission. */
    void print(Map<String, ?> results, List<String> notes) throws IOException {
        finish(new LinkedHashMap<>(results), lines(results), notes);
    }

    /** Prints the results, then the flight time, the sorties, each polygon's role and the notes. */
    void print(Map<String, ?> results, Mission mission, List<String> remarks) throws IOException {
        List<String> notes = new ArrayList<>(remarks);
        notes.addAll(mission.notes());
        Map<String, Object> object = new LinkedHashMap<>(results);
        StringBuilder text = lines(results);

        object.put("flightMetres", mission.metres());
        object.put("flightSeconds", mission.seconds());
        line(
                text,
                "flight time",
                flown(mission.seconds(), mission.metres()) + " at "
                        + plain(mission.flight().speedMetresPerSecond()) + " m/s");
        mission.leastHeightMetres().ifPresent(least -> {
            double greatest = mission.greatestHeightMetres().orElseThrow();
            object.put("leastHeightAboveGround", least);
            object.put("greatestHeightAboveGround", greatest);
            line(text, "height", String.format(Locale.ROOT, "%.1f to %.1f m above the ground", least, greatest));
        });
        object.put(
                "sorties", mission.sorties().stream().map(PlanOutput::describe).toList());
        if (mission.sorties().size() > 1) {
            boolean several = mission.sorties().stream().anyMatch(sortie -> sortie.vehicle() > 1);
            mission.sorties()
                    .forEach(sortie -> line(
                            text,
                            "sortie " + sortie.number(),
                            flown(sortie.seconds(), sortie.track().metres())
                                    + (several ? " by vehicle " + sortie.vehicle() : "")));
        }
        object.put(
                "polygons", mission.zones().stream().map(PlanOutput::describe).toList());
        mission.zones()
                .forEach(zone -> line(
                        text,
                        "polygon",
                        "'" + zone.name() + "' is " + (zone.role() == Zone.Role.AREA ? "an " : "")
                                + zone.role().description()));
        finish(object, text, notes);
    }

    private static StringBuilder lines(Map<String, ?> results) {
        StringBuilder text = new StringBuilder();
        results.forEach((key, value) -> line(text, key, plain(value)));
        return text;
    }

    private void finish(Map<String, Object> object, StringBuilder text, List<String> notes) throws IOException {
        object.put("notes", notes);
        notes.forEach(note -> line(text, "note", note));
        object.put("out", directory().toString());
        line(text, "files in", directory().toString());
        output.print(object, text.toString());
    }

    private static Map<String, Object> describe(Sortie sortie) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("vehicle", sortie.vehicle());
        object.put("number", sortie.number());
        object.put("metres", sortie.track().metres());
        object.put("seconds", sortie.seconds());
        return object;
    }

    private static Map<String, Object> describe(Zone zone) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("name", zone.name());
        object.put("role", zone.role().description());
        return object;
    }

    private static String flown(double seconds, double metres) {
        return String.format(Locale.ROOT, "%s for %,.0f m", Durations.format(seconds), metres);
    }

    private static String plain(Object value) {
        return value instanceof Double number
                ? String.format(Locale.ROOT, "%.4f", number).replaceFirst("\\.?0+$", "")
                : value.toString();
    }

    /** Control characters in a name from a file would reach the terminal as commands. */
    private static void line(StringBuilder text, String label, String value) {
        text.append(String.format(Locale.ROOT, "%-12s %s\n", label, value.replaceAll("\\p{Cc}", " ")));
    }
}
