package dev.gannet.experiments;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The agents' defaults in release 0.1.0, with which its runs and experiments carry on. */
final class FormerDefaults {
    private static final String VALUES = """
            dqn:
              network: {type: mlp, widths: [128, 128]}
              targetSyncUpdates: 250
              target: plain
              exploration: epsilon-greedy
            sac:
              network: {type: mlp, widths: [128, 128]}
              targetSoftRate: 0.005
              epsilon: 0.0
              temperature: 0.2
              targetEntropyShare: 0.7
              temperatureLearningRate: 0.0003
            pqn:
              network: {type: mlp, widths: [128, 128], layerNorm: true}
              lambda: 0.65
              advantageLearning: 0.0
              correctExploration: false
              exploration: epsilon-greedy
            ppo:
              network: {type: mlp, widths: [64, 64], activation: tanh}
              maxGradientNorm: 0.5
              adamEpsilon: 1.0e-5
              lambda: 0.95
              entropyWeight: 0.0
              heldDraws: 0.0
              normalizeAdvantages: minibatch
            tabular-q: {learningRate: 0.1, exploration: epsilon-greedy}
            dqn sac: {replay: uniform, loss: huber, batchSize: 64, warmupSteps: 1000, trainEverySteps: 4}
            pqn ppo: {environments: 16, rolloutSteps: 32, minibatchSize: 128, epochs: 4}
            dqn sac pqn ppo:
              normalizeObservations: false
              normalizeRewards: false
              learningRate: 0.0005
              maxGradientNorm: 10.0
              adamEpsilon: 1.0e-8
            dqn pqn tabular-q:
              epsilon: {from: 1.0, to: 0.05, share: 0.1}
            """;

    private static final List<String> TARGET_SYNCS = List.of("targetSyncUpdates", "targetSyncSteps", "targetSoftRate");

    private FormerDefaults() {}

    /** Settings that 0.1.0 wrote out in full gain the values that it left unsaid. Any others stay as they are. */
    static Map<String, Object> completeIfRecorded(Map<String, Object> settings) {
        Set<String> keys = Trees.group(settings.get("agent")).keySet();
        boolean recorded = settings.containsKey("logEverySteps")
                && keys.containsAll(
                        List.of("discount", "frameHistory", "rewardScale", "normalizeRewards", "adamEpsilon"))
                && !keys.contains("normalizeObservations");
        return recorded ? complete(settings) : settings;
    }

    /** The settings with 0.1.0's value for each of the agent's keys that they leave open. */
    static Map<String, Object> complete(Map<String, Object> settings) {
        Map<String, Object> agent = Trees.asGroup(settings.get("agent"));
        Map<String, Object> former = new LinkedHashMap<>();
        Trees.group(Yaml.parse("the former defaults", VALUES)).forEach((types, values) -> {
            if (List.of(types.split(" ", -1)).contains(String.valueOf(agent.get("type")))) {
                Trees.group(values).forEach(former::putIfAbsent);
            }
        });
        if (former.isEmpty()) {
            return settings;
        }
        dropWhatIsNotRead(former, agent);
        former.forEach((key, value) -> agent.merge(key, value, (given, unused) -> completeSchedule(key, given, value)));
        Map<String, Object> completed = new LinkedHashMap<>(settings);
        completed.put("agent", agent);
        return completed;
    }

    private static void dropWhatIsNotRead(Map<String, Object> former, Map<String, Object> agent) {
        if (TARGET_SYNCS.stream().anyMatch(agent::containsKey)) {
            TARGET_SYNCS.forEach(former::remove);
        }
        if (List.of("greedy", "soft-policy").contains(agent.getOrDefault("exploration", ""))) {
            former.remove("epsilon");
        }
        if (agent.containsKey("targetEntropy")) {
            former.remove("targetEntropyShare");
        } else if (agent.get("targetEntropyShare") instanceof Number share && share.doubleValue() == 0) {
            former.remove("temperatureLearningRate");
        }
    }

    /** A schedule that was given in part took the rest from the default. */
    private static Object completeSchedule(String key, Object given, Object former) {
        if (!(given instanceof Map
                && List.of("learningRate", "entropyWeight", "epsilon").contains(key))) {
            return given;
        }
        Map<String, Object> line =
                Trees.group(former instanceof Map ? former : Map.of("from", former, "to", former, "share", 1.0));
        if (Trees.group(given).containsKey("steps")) {
            line.remove("share");
        }
        line.putAll(Trees.group(given));
        return line;
    }
}
