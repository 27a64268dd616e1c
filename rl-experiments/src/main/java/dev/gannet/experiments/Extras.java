package dev.gannet.experiments;

import java.awt.AWTError;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Pictures and reports are worth a warning, never a result. Drawing fails with errors on a JVM that has no fonts. */
final class Extras {
    private static final Logger LOG = LoggerFactory.getLogger(Extras.class);

    interface Work {
        void run() throws IOException;
    }

    private Extras() {}

    static void attempt(String what, Work work) {
        try {
            work.run();
        } catch (IOException | RuntimeException | LinkageError | InternalError | AWTError e) {
            Throwable root = Stream.iterate(e, Objects::nonNull, Throwable::getCause)
                    .limit(20)
                    .reduce(e, (outer, inner) -> inner);
            if (e instanceof RuntimeException) {
                LOG.warn("Could not make {}", what, e);
            } else {
                LOG.warn("Could not make {}: {}", what, root.toString());
            }
        }
    }
}
