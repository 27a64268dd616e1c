package dev.gannet.experiments;

import dev.gannet.core.Agent;
import dev.gannet.core.AgentFactory;
import dev.gannet.core.Archive;
import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.core.Controller;
import dev.gannet.core.Environment;
import dev.gannet.core.Episode;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Observation;
import dev.gannet.core.OpenEnvironments;
import dev.gannet.core.Policy;
import dev.gannet.core.Scores;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.Trainer;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Task;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/** The usual workflow: an agent learns in a task's environments. */
final class AgentWorkflow<E extends Environment> implements Workflow {
    /** Large pictures get fewer frames, as drawing them takes long. */
    private static final long FILM_PIXELS = 40_000_000;

    private static final int FEWEST_FRAMES = 10;
    private static final int TIMED_DECISIONS = 200;
    private static final long TIMING_NANOS = 500_000_000;

    private final Task<E> task;
    private final AgentFactory agents;
    private final int environments;

    /** With 0 environments the agent decides how many. */
    AgentWorkflow(Task<E> task, AgentFactory agents, int environments) {
        this.task = task;
        this.agents = agents;
        this.environments = environments;
    }

    @Override
    public Learner newLearner(long seed, Engine engine) {
        Spec spec;
        try (OpenEnvironments open = new OpenEnvironments()) {
            E probe = open.open(task::newTrainingEnvironment);
            spec = probe.spec();
            probe.reset(Seeds.training(seed, 0)).check(spec, true);
        }
        Agent agent = agents.create(spec, seed, engine);
        int preferred = agent.preferredEnvironments();
        Checks.that(
                environments == 0 || preferred == 1 || environments == preferred,
                "environments is %d, but the agent is built for %d: set agent.environments in its place",
                environments,
                preferred);
        Trainer trainer = Trainer.of(agent, task::newTrainingEnvironment);
        return new AgentLearner(agent, environments == 0 ? trainer : trainer.environments(environments));
    }

    @Override
    public Trained load(InputStream source) throws IOException {
        return new TrainedPolicy(Policy.load(source));
    }

    @Override
    public Map<String, Method> baselines() {
        Map<String, Method> methods = new LinkedHashMap<>();
        task.baselines().forEach((name, baseline) -> methods.put(name, new Player(baseline)));
        methods.putIfAbsent("random", new Player(Baseline.random()));
        return methods;
    }

    @Override
    public Map<String, Map<String, Double>> published() {
        return task.published();
    }

    private final class AgentLearner implements Learner {
        private final Agent agent;
        private final Trainer trainer;

        AgentLearner(Agent agent, Trainer trainer) {
            this.agent = agent;
            this.trainer = trainer;
        }

        @Override
        public void train(long totalSteps, TrainingListener listener) {
            agent.planRun(totalSteps);
            trainer.steps(totalSteps).listener(listener).run();
        }

        @Override
        public long steps() {
            return agent.steps();
        }

        @Override
        public Map<String, Double> diagnostics() {
            return agent.diagnostics();
        }

        @Override
        public Trained snapshot() {
            return new TrainedPolicy(agent.policy());
        }

        @Override
        public void startFrom(InputStream source) throws IOException {
            agent.startFrom(Policy.load(source));
        }

        @Override
        public void persist(Archive archive) {
            trainer.persist(archive);
        }
    }

    private class Player implements Method {
        private final Baseline<E> method;

        Player(Baseline<E> method) {
            this.method = method;
        }

        @Override
        public Scores score(int episodes, long seed, int threads) {
            return evaluation(episodes, seed, threads).run(method);
        }

        @Override
        public Scores score(int episodes, long seed, int threads, LongPredicate giveUp) {
            return evaluation(episodes, seed, threads).givingUp(giveUp).run(method);
        }

        private Evaluation<E> evaluation(int episodes, long seed, int threads) {
            return Evaluation.of(task::newEnvironment)
                    .episodes(episodes)
                    .seed(seed)
                    .threads(threads);
        }

        @Override
        public void film(long episodeSeed, int frames, Consumer<BufferedImage> camera) {
            try (OpenEnvironments open = new OpenEnvironments()) {
                film(open, episodeSeed, frames, camera);
            }
        }

        private void film(OpenEnvironments open, long episodeSeed, int frames, Consumer<BufferedImage> camera) {
            // The first showing finds the episode's length, so that the second can space its frames evenly.
            E rehearsal = open.open(task::newEnvironment);
            AtomicLong moments = new AtomicLong();
            Episode.play(rehearsal, method, episodeSeed, moments::incrementAndGet);
            Optional<BufferedImage> last = task.draw(rehearsal);
            if (last.isPresent() && frames > 1) {
                long steps = moments.getAndSet(0) - 1;
                long affordable =
                        FILM_PIXELS / ((long) last.get().getWidth() * last.get().getHeight());
                long gaps = Math.min(frames - 1, Math.max(FEWEST_FRAMES, affordable));
                long stride = (steps + gaps - 1) / gaps;
                E environment = open.open(task::newEnvironment);
                Episode.play(environment, method, episodeSeed, () -> {
                    long step = moments.getAndIncrement();
                    if (step % stride == 0 && step < steps) {
                        task.draw(environment).ifPresent(camera);
                    }
                });
            }
            last.ifPresent(camera);
        }
    }

    private final class TrainedPolicy extends Player implements Trained {
        private final Policy policy;

        TrainedPolicy(Policy policy) {
            super(Baseline.of(policy));
            this.policy = policy;
        }

        @Override
        public void save(OutputStream sink) throws IOException {
            policy.save(sink);
        }

        @Override
        public String weightsSha256() {
            return policy.weightsSha256();
        }

        /** The quickest of many passes over the observations, so that neither the compiler nor other work counts. */
        @Override
        public OptionalDouble decisionMicros(long episodeSeed) {
            List<Observation> seen = firstObservations(episodeSeed);
            long quickest = Long.MAX_VALUE;
            for (long spent = 0; spent < TIMING_NANOS; ) {
                long start = System.nanoTime();
                seen.forEach(policy.newEpisode()::act);
                long nanos = Math.max(1, System.nanoTime() - start);
                quickest = Math.min(quickest, nanos);
                spent += nanos;
            }
            return OptionalDouble.of(quickest / 1e3 / seen.size());
        }

        private List<Observation> firstObservations(long episodeSeed) {
            try (OpenEnvironments open = new OpenEnvironments()) {
                E environment = open.open(task::newEnvironment);
                List<Observation> seen = new ArrayList<>(List.of(environment.reset(episodeSeed)));
                Controller player = policy.newEpisode();
                for (Step step = environment.step(player.act(seen.get(0)));
                        !step.ended() && seen.size() < TIMED_DECISIONS;
                        step = environment.step(player.act(step.observation()))) {
                    seen.add(step.observation());
                }
                return seen;
            }
        }
    }
}
