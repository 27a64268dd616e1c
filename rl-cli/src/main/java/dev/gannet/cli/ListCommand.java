package dev.gannet.cli;

import dev.gannet.experiments.Presets;
import dev.gannet.experiments.Recipe;
import dev.gannet.experiments.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "Shows the presets, with their baselines and settings.")
final class ListCommand implements Callable<Integer> {
    private static final int WIDTH = 110;
    private static final Pattern LIST_ITEM = Pattern.compile("\\.\\d+\\.");
    private static final String INDENT = "    ";

    @Parameters(
            arity = "0..1",
            paramLabel = "PRESET|FILE.yaml",
            description = "Shows only this one, as a settings file with every default filled in.")
    @Nullable
    String only;

    @Mixin
    UserClasses classes = new UserClasses();

    @Mixin
    Output output = new Output();

    @Override
    public Integer call() throws IOException {
        classes.install();
        if (only != null) {
            Recipe.Resolved resolved = Recipe.of(only).resolved();
            output.print(describe(only, resolved), resolved.toYaml());
            return 0;
        }
        List<Object> presets = new ArrayList<>();
        StringBuilder details = new StringBuilder();
        List<List<String>> overview = new ArrayList<>();
        for (String name : Presets.names()) {
            Recipe.Resolved resolved = Recipe.preset(name).resolved();
            presets.add(describe(name, resolved));
            details.append(details(name, resolved));
            overview.add(List.of(name, Presets.hasPolicy(name) ? "yes" : "no", resolved.description()));
        }
        Table table = new Table(List.of("preset", "trained", "description"), overview, 3);
        output.print(
                Map.of("presets", presets),
                details + table.toText() + "\n'gannet list PRESET' prints one in full, as a settings file.\n");
        return 0;
    }

    private static Map<String, Object> describe(String name, Recipe.Resolved resolved) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("name", name);
        entry.put("description", resolved.description());
        entry.put("trained", Presets.hasPolicy(name));
        entry.put("baselines", resolved.baselines());
        entry.put("settings", resolved.settings());
        return entry;
    }

    private static String details(String name, Recipe.Resolved resolved) {
        StringBuilder text = new StringBuilder(name).append("\n");
        text.append(INDENT)
                .append("baselines: ")
                .append(String.join(", ", resolved.baselines()))
                .append("\n");
        StringBuilder line = new StringBuilder(INDENT).append("settings:");
        for (String assignment : assignments(resolved)) {
            if (line.length() + assignment.length() >= WIDTH) {
                text.append(line).append("\n");
                line.replace(0, line.length(), INDENT + " ");
            }
            line.append(" ").append(assignment);
        }
        return text.append(line).append("\n\n").toString();
    }

    /** As --set takes them. A list of groups, such as a network's layers, would fill the screen, and is only named. */
    private static Set<String> assignments(Recipe.Resolved resolved) {
        Set<String> assignments = new LinkedHashSet<>();
        resolved.dotted().forEach((key, value) -> {
            Matcher item = LIST_ITEM.matcher(key);
            if (item.find()) {
                assignments.add(key.substring(0, item.start()) + "=[...]");
            } else if (!key.equals("description")) {
                assignments.add(key + "=" + String.valueOf(value).replace(", ", ","));
            }
        });
        return assignments;
    }
}
