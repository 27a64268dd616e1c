package dev.gannet.examples;

import dev.gannet.core.Evaluation;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Architecture;
import dev.gannet.envs.classic.CartPole;
import dev.gannet.experiments.export.TorchWeights;
import dev.gannet.nn.Mlp;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Runs a policy that Stable-Baselines3 trained, in plain Java. The script {@code train_sb3.py} made its weights. Once
 * saved with {@code policy.save}, it needs only rl-core and rl-nn.
 */
public final class StableBaselines3Policy {
    private StableBaselines3Policy() {}

    /** Scores the weights in the file that is named, or else the example's own, on CartPole. */
    public static void main(String[] arguments) throws IOException {
        Path weights = arguments.length > 0
                ? Path.of(arguments[0])
                : Path.of(System.getProperty("examples", "examples"), "sb3-cartpole.safetensors");
        System.out.println(Evaluation.of(CartPole::new).episodes(100).run(load(weights)));
    }

    static NetworkPolicy load(Path weights) throws IOException {
        // The actor of PPO's MlpPolicy. That of DQN's is Mlp.of(64, 64), in the module "q_net.q_net".
        Architecture actor = Mlp.of(64, 64).activation(Activation.TANH);
        Spec spec = new CartPole().spec();
        return TorchWeights.read(weights).policy(spec, actor, "mlp_extractor.policy_net", "action_net");
    }
}
