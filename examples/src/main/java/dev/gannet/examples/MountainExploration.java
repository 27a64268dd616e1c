package dev.gannet.examples;

import dev.gannet.core.Baseline;
import dev.gannet.core.Episode;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Policy;
import dev.gannet.envs.exploration.ExplorationBuilder;
import dev.gannet.envs.exploration.Frontier;
import dev.gannet.envs.exploration.TerrainExploration;
import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.experiments.Outputs;
import dev.gannet.experiments.Presets;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Flies the shipped explorer and nearest frontier over generated mountains, or over the map that is named. */
public final class MountainExploration {
    private MountainExploration() {}

    /** Takes an optional map file, such as an ESRI ASCII elevation grid. */
    public static void main(String[] arguments) throws IOException {
        ExplorationBuilder flights = TerrainExploration.builder().stepLimit(400).handOverSteps(20);
        if (arguments.length > 0) {
            flights.map(MapFiles.grid(Path.of(arguments[0]), MapOptions.DEFAULTS));
        }
        Policy policy = Presets.policy("exploration");
        Evaluation<TerrainExploration> evaluation =
                Evaluation.of(flights::build).episodes(20);
        System.out.println("Policy:\n" + evaluation.run(policy));
        System.out.println("Nearest frontier:\n" + evaluation.run(Frontier.NEAREST));

        TerrainExploration flight = flights.build();
        Episode.play(flight, Baseline.of(policy), 1);
        Path picture = Outputs.fresh("mountain-exploration").resolve("path.png");
        ImageIO.write(flight.draw(), "png", picture.toFile());
        System.out.println("One flight is drawn in " + picture);
    }
}
