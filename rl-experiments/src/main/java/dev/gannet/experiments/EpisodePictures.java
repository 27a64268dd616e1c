package dev.gannet.experiments;

import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Seeds;
import dev.gannet.envs.drawing.Picture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The picture and the film of an evaluation's first episode. It is the first, not the prettiest. */
final class EpisodePictures {
    private static final int FRAMES = 100;

    private EpisodePictures() {}

    /** Returns false, and writes nothing, if the task cannot be drawn. */
    static boolean write(Setup setup, Workflow.Method method, Path folder) throws IOException {
        try (Gif film = new Gif()) {
            method.film(Seeds.evaluation(setup.testing().seed(), 0), FRAMES, film::add);
            Optional<BufferedImage> last = film.lastFrame();
            if (last.isEmpty()) {
                return false;
            }
            Files.createDirectories(folder);
            AtomicFiles.write(folder.resolve(RunFolder.PICTURE), sink -> sink.write(Picture.png(last.get())));
            if (film.frames() > 1) {
                AtomicFiles.write(folder.resolve(RunFolder.FILM), sink -> sink.write(film.finish()));
            }
            return true;
        }
    }
}
