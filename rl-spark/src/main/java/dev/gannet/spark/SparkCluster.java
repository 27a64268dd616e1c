package dev.gannet.spark;

import dev.gannet.experiments.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.ServiceLoader;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Trains each run of an experiment as one Spark task. Each task is a job of its own, so a result is saved as soon as it
 * is there, and a failure touches no other run. Spark repeats a run whose executor was lost, with the same result.
 *
 * <pre>{@code
 * try (Cluster cluster = SparkCluster.connect("spark://head:7077")) {
 *     Summary summary = Experiment.read(Path.of("ablation.yaml")).on(cluster).run();
 * }
 * }</pre>
 */
public final class SparkCluster implements Cluster {
    private static final String LOOPBACK = "127.0.0.1";

    private final JavaSparkContext context;
    private final Runnable onClose;

    private SparkCluster(JavaSparkContext context, Runnable onClose) {
        this.context = context;
        this.onClose = onClose;
    }

    /** On a context of your own, whose executors have Gannet's jars. Closing leaves the context running. */
    public static SparkCluster on(JavaSparkContext context) {
        return new SparkCluster(context, () -> {});
    }

    /**
     * Starts a driver for a master's URL, and sends the executors this program's classpath. System properties that begin
     * with {@code spark.} configure it. No web interface is opened unless they ask for it, and under a local master
     * the driver listens only on the loopback address.
     *
     * @throws IOException if the master cannot be reached
     */
    public static SparkCluster connect(String master) throws IOException {
        SparkConf settings = new SparkConf()
                .setMaster(master)
                .setIfMissing("spark.app.name", "gannet")
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.ui.showConsoleProgress", "false")
                .setIfMissing("spark.master.rest.enabled", "false")
                .setIfMissing("spark.executor.defaultJavaOptions", "-Djava.awt.headless=true");
        if (master.startsWith("local")) {
            settings.setIfMissing("spark.driver.host", LOOPBACK).setIfMissing("spark.driver.bindAddress", LOOPBACK);
        }
        JavaSparkContext context;
        try {
            context = new JavaSparkContext(settings);
        } catch (Exception e) {
            // Scala throws checked exceptions that it does not declare.
            throw new IOException("could not connect to Spark at '" + master + "': " + firstLine(e), e);
        }
        DriverJars jars = new DriverJars();
        SparkCluster cluster = new SparkCluster(context, () -> {
            context.close();
            jars.close();
        });
        try {
            if (!context.isLocal()) {
                jars.list().forEach(jar -> context.addJar(jar.toUri().toString()));
            }
            return cluster;
        } catch (IOException | RuntimeException e) {
            cluster.close();
            throw e;
        }
    }

    @Override
    public byte[] send(String name, byte[] parcel) throws IOException {
        try {
            context.setJobDescription(name);
            return context.parallelize(List.of(parcel), 1)
                    .map(Cluster::work)
                    .collect()
                    .get(0);
        } catch (Exception e) {
            throw new IOException(firstLine(e), e);
        }
    }

    @Override
    public void close() {
        onClose.run();
    }

    private static String firstLine(Exception e) {
        return String.valueOf(e.getMessage()).lines().findFirst().orElse(e.toString());
    }

    /**
     * Offers Spark to {@link Cluster#connect}.
     *
     * @hidden
     */
    public static final class Provider implements Cluster.Provider {
        /** For {@link ServiceLoader}. */
        public Provider() {}

        @Override
        public String name() {
            return "spark";
        }

        @Override
        public Cluster connect(String address) throws IOException {
            return SparkCluster.connect(address);
        }
    }
}
