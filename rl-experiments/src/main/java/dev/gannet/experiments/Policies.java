package dev.gannet.experiments;

import dev.gannet.core.Policy;
import dev.gannet.core.settings.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds a trained policy by what the command line calls it. */
public final class Policies {
    private Policies() {}

    /** The policy that a run folder was evaluated with, or that a preset ships, or that a policy file holds. */
    public static Policy load(String runPresetOrFile) throws IOException {
        Path path = Path.of(runPresetOrFile);
        RunFolder run = new RunFolder(path);
        if (!run.holdsRun() && Presets.exists(runPresetOrFile)) {
            return Presets.policy(runPresetOrFile);
        }
        if (Files.isDirectory(path)) {
            // The task is not built, as its classes need not be at hand.
            Object kept = Trees.flatten(run.recipe().tree()).get("evaluation.policy");
            return Policy.load(run.chosenPolicy("best".equals(kept) ? Setup.Kept.BEST : Setup.Kept.LAST));
        }
        if (!Files.exists(path) && runPresetOrFile.matches("[\\w-]+")) {
            throw Names.unknown("run folder, policy file or preset", runPresetOrFile, Presets.names());
        }
        return Policy.load(path);
    }
}
