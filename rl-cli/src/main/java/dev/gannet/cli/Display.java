package dev.gannet.cli;

import dev.gannet.experiments.Progress;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Shows progress on standard error: in a terminal as a bar that redraws itself, elsewhere as a plain line now and then.
 * Java cannot tell which standard error is, so the launcher passes a terminal's width as {@code gannet.columns}.
 */
final class Display implements Progress, AutoCloseable {
    private static final long LINE_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final int LONGEST_BAR = 30;

    private final PrintWriter err;
    private final int columns;
    private final LongSupplier nanoClock;
    private long firstSteps = -1;
    private long startedAt;
    private long printedAt;
    private String unprinted = "";
    private boolean barShown;

    Display(PrintWriter err) {
        this(err, Integer.getInteger("gannet.columns", 0), System::nanoTime);
    }

    Display(PrintWriter err, int columns, LongSupplier nanoClock) {
        this.err = err;
        this.columns = columns;
        this.nanoClock = nanoClock;
    }

    @Override
    public synchronized void training(long steps, long totalSteps, double recentReturn) {
        long now = nanoClock.getAsLong();
        if (firstSteps < 0) {
            firstSteps = steps;
            startedAt = now;
            printedAt = now;
        }
        StringBuilder status = new StringBuilder(String.format(Locale.ROOT, "%,d/%,d steps", steps, totalSteps));
        double speed = (steps - firstSteps) * 1e9 / (double) (now - startedAt);
        if (speed > 0) {
            status.append(String.format(Locale.ROOT, "  %,.0f/s", speed));
        }
        if (Double.isFinite(recentReturn)) {
            status.append(String.format(Locale.ROOT, "  return %.2f", recentReturn));
        }
        if (speed > 0 && steps < totalSteps) {
            status.append("  ")
                    .append(Durations.format((totalSteps - steps) / speed))
                    .append(" left");
        }
        show(Math.min(1, (double) steps / (double) totalSteps), status.toString(), now);
    }

    private void show(double share, String status, long now) {
        String percent = String.format(Locale.ROOT, "%3d%% ", (int) (100 * share));
        if (columns > 0) {
            // The bar's length must not follow the status's, or it would jitter.
            int length = Math.min(LONGEST_BAR, columns - 78);
            int filled = (int) (share * length);
            String bar = length < 5 ? "" : "[" + "#".repeat(filled) + "-".repeat(length - filled) + "] ";
            String line = percent + bar + status + " ".repeat(columns);
            err.print(line.substring(0, columns - 1) + "\r");
            err.flush();
            barShown = true;
        } else if (now - printedAt >= LINE_NANOS) {
            err.println(percent + status);
            printedAt = now;
            unprinted = "";
        } else {
            // Other news follows a whole run, so only its last state is owed.
            unprinted = share == 1 ? percent + status : "";
        }
    }

    @Override
    public synchronized void stage(String description) {
        close();
        err.println(description);
    }

    /** Leaves the latest state on a line of its own. */
    @Override
    public synchronized void close() {
        if (barShown || !unprinted.isEmpty()) {
            err.println(unprinted);
        }
        barShown = false;
        unprinted = "";
    }
}
