package dev.gannet.agents;

import dev.gannet.core.AgentFactory;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.replay.UniformReplay;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Settings;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.NetworkPlugin;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;

/**
 * Lets settings files name the algorithms and their wrappers. Keys are the builders' methods: see docs/algorithms.md.
 *
 * @hidden
 */
public final class AgentPlugin implements Plugin {
    /** For {@link ServiceLoader}. */
    public AgentPlugin() {}

    @Override
    public void register(Registry registry) {
        registry.add(AgentFactory.class, "dqn", s -> factory(spec -> AgentSettings.dqn(s, spec)));
        registry.add(AgentFactory.class, "sac", s -> factory(spec -> AgentSettings.sac(s, spec)));
        registry.add(AgentFactory.class, "pqn", s -> factory(spec -> AgentSettings.pqn(s, spec)));
        registry.add(AgentFactory.class, "ppo", s -> factory(spec -> AgentSettings.ppo(s, spec)));
        registry.add(AgentFactory.class, "tabular-q", s -> factory(spec -> AgentSettings.tabular(s, spec)));
        registerNetworks(registry);
        registerTargets(registry);
        registerReplays(registry);
    }

    private static AgentFactory factory(Function<Spec, AgentBuilder<?>> builders) {
        // Filling in one builder now reads and checks every key, before any environment exists.
        AgentBuilder<?> unused = builders.apply(Spec.vector(1, 1));
        return (spec, seed, engine) -> {
            AgentBuilder<?> builder;
            // Reading settings records them, and runs may be built side by side.
            synchronized (builders) {
                builder = builders.apply(spec);
            }
            if (builder instanceof NetworkAgentBuilder<?> withNetworks) {
                withNetworks.engine(engine);
            }
            return builder.seed(seed).build();
        };
    }

    private static void registerNetworks(Registry registry) {
        registry.add(
                Architecture.class,
                "dueling",
                s -> Dueling.of(NetworkPlugin.inner(s)).streams(Mlp.of(s.integers("streams", List.of()))));
        registry.add(
                Architecture.class, "recurrent", s -> Recurrent.lstm(NetworkPlugin.inner(s), s.integer("units", 128)));
        registry.add(
                Architecture.class, "noisy", s -> Noisy.of(NetworkPlugin.inner(s), s.number("scale", Noisy.SCALE)));
        registry.add(
                Architecture.class, "quantile", s -> Quantile.of(NetworkPlugin.inner(s), s.integer("quantiles", 32)));
        registry.add(
                Architecture.class,
                "per-action",
                s -> PerAction.of(s.text("part", "actions"), s.integer("jointUnits", 32), NetworkPlugin.mlp(s)));
    }

    private static void registerTargets(Registry registry) {
        registry.add(TargetRule.class, "plain", s -> TargetRule.plain());
        registry.add(TargetRule.class, "double", s -> DoubleQ.target());
        registry.add(
                TargetRule.class,
                "munchausen",
                s -> Munchausen.of(s.child("of").create(TargetRule.class, "plain"))
                        .alpha(s.number("alpha", Munchausen.ALPHA))
                        .clip(s.number("clip", Munchausen.CLIP))
                        .temperature(AgentSettings.temperature(s, Munchausen.TEMPERATURE)));
    }

    private static void registerReplays(Registry registry) {
        registry.add(ReplayBuffer.Factory.class, "uniform", AgentPlugin::uniform);
        registry.add(
                ReplayBuffer.Factory.class,
                "prioritized",
                s -> PrioritizedReplay.of(s.has("of") ? inner(s) : uniform(s))
                        .exponent(s.number("exponent", PrioritizedReplay.EXPONENT))
                        .correction(s.schedule("correction", PrioritizedReplay.CORRECTION)));
        registry.add(
                ReplayBuffer.Factory.class,
                "n-step",
                s -> NStep.of(s.integer("steps", DefaultParts.RETURN_STEPS), inner(s)));
    }

    private static ReplayBuffer.Factory uniform(Settings settings) {
        return UniformReplay.of(settings.integer("capacity", DefaultParts.REPLAY_CAPACITY));
    }

    private static ReplayBuffer.Factory inner(Settings settings) {
        return settings.child("of").create(ReplayBuffer.Factory.class, "uniform");
    }
}
