package dev.gannet.bench;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Policy;
import dev.gannet.core.Trainer;
import dev.gannet.experiments.export.Onnx;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Writing and reading what a run stores, without a disk: a policy, its export, and a DQN with 20,000 steps in replay. */
@SuppressWarnings("NullAway.Init")
public class StorageBenchmark extends Microseconds {
    @Param({"mlp64", "cnn-small", "cnn-large"})
    String net;

    private Agent agent;
    private Policy policy;
    private byte[] savedPolicy;
    private byte[] savedAgent;

    @Setup
    public void build() throws IOException {
        Net design = Net.named(net);
        agent = PlainAgents.dqn(design.spec())
                .network(design.architecture())
                .warmupSteps(19_990)
                .build();
        Trainer.of(agent, () -> new Noise(design.spec())).steps(20_000).run();
        policy = agent.policy();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        policy.save(bytes);
        savedPolicy = bytes.toByteArray();
        bytes.reset();
        Archive.save(agent, bytes);
        savedAgent = bytes.toByteArray();
    }

    @Benchmark
    public void savePolicy() throws IOException {
        policy.save(OutputStream.nullOutputStream());
    }

    @Benchmark
    public Policy loadPolicy() throws IOException {
        return Policy.load(new ByteArrayInputStream(savedPolicy));
    }

    @Benchmark
    public void exportOnnx() throws IOException {
        Onnx.of(policy).save(OutputStream.nullOutputStream());
    }

    @Benchmark
    public void saveCheckpoint() throws IOException {
        Archive.save(agent, OutputStream.nullOutputStream());
    }

    @Benchmark
    public void restoreCheckpoint() throws IOException {
        Archive.restore(agent, new ByteArrayInputStream(savedAgent));
    }
}
