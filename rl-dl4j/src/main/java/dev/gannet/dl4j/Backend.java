package dev.gannet.dl4j;

import dev.gannet.core.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.factory.Nd4jBackend;

/** Starts ND4J. Left to itself, it passes over a GPU back end that cannot run and takes the CPU's. */
final class Backend {
    private static final String CHOICE = "GANNET_ND4J";

    private Backend() {}

    static void start() {
        List<BooleanSupplier> gpus = new ArrayList<>();
        for (Nd4jBackend backend : ServiceLoader.load(Nd4jBackend.class, Nd4j.class.getClassLoader())) {
            if (backend.getClass().getSimpleName().equals("JCublasBackend")) {
                gpus.add(backend::canRun);
            }
        }
        check(gpus, System.getenv(CHOICE));
        try {
            NativeMemory.install();
        } catch (LinkageError e) {
            throw new IllegalArgumentException(
                    "ND4J's native libraries do not load on " + System.getProperty("os.name") + " "
                            + System.getProperty("os.arch") + " (" + rootCause(e) + "): see docs/engines.md",
                    e);
        }
    }

    /** Each GPU back end on the class path is given as its test of whether it can run. */
    static void check(List<BooleanSupplier> gpus, @Nullable String choice) {
        Checks.that(choice == null || choice.isEmpty() || choice.equals("cuda"), "%s must be cuda or unset", CHOICE);
        Checks.that(
                !"cuda".equals(choice) || !gpus.isEmpty(),
                "%s asks for a GPU, but rl-dl4j was built without ND4J's CUDA back end: delete target/launcher/dl4j"
                        + " and run again, or build with -Pnd4j-cuda",
                CHOICE);
        for (BooleanSupplier gpu : gpus) {
            try {
                Checks.that(gpu.getAsBoolean(), "it reports no device");
            } catch (RuntimeException | LinkageError e) {
                throw new IllegalArgumentException(
                        "ND4J's CUDA back end needs an NVIDIA GPU and CUDA 11.6, and cannot run here (" + rootCause(e)
                                + "). For the CPU, build rl-dl4j without the nd4j-cuda profile",
                        e);
            }
        }
    }

    /** Sets how many native threads ND4J uses, which holds for the whole process. */
    static void useThreads(int threads) {
        Nd4j.getEnvironment().setMaxThreads(threads);
        Nd4j.getEnvironment().setMaxMasterThreads(threads);
        Nd4j.factory().blas().setMaxThreads(threads);
    }

    static String rootCause(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause == null ? Objects.requireNonNullElse(failure.getMessage(), failure.toString()) : rootCause(cause);
    }
}
