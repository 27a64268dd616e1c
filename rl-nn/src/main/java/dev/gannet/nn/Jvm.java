package dev.gannet.nn;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/**
 * What this JVM runs quickly. Where it lacks either thing, Java's stand-in is hundreds of times slower than plain code.
 */
final class Jvm {
    /** Without the instruction, {@link Math#fma} goes through {@link java.math.BigDecimal}. */
    static final boolean FUSES_MULTIPLY_ADD = option("UseFMA").equals("true");

    private Jvm() {}

    /** Only HotSpot's C2 turns the Vector API into instructions, and only with vectors of four floats or more. */
    static boolean compilesVectors() {
        return option("UseCompiler").equals("true")
                && (option("TieredCompilation").equals("false")
                        || option("TieredStopAtLevel").equals("4"))
                && !option("CompilationMode").equals("quick-only")
                && !option("UseJVMCICompiler").equals("true")
                && !option("EnableVectorSupport").equals("false")
                && option("MaxVectorSize").matches("\\d{2,}");
    }

    /** Empty if this JVM has no such option, or cannot be asked. */
    private static String option(String name) {
        if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
            return "";
        }
        try {
            HotSpotDiagnosticMXBean options = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return options == null ? "" : options.getVMOption(name).getValue();
        } catch (IllegalArgumentException noSuchOption) {
            return "";
        }
    }
}
