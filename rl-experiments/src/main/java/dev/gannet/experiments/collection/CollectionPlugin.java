package dev.gannet.experiments.collection;

import dev.gannet.core.settings.Plugin;
import dev.gannet.experiments.Workflow;

/**
 * Offers the workflow {@code data-collection}.
 *
 * @hidden
 */
public final class CollectionPlugin implements Plugin {
    /** Called by the service loader. */
    public CollectionPlugin() {}

    @Override
    public void register(Registry registry) {
        registry.add(Workflow.class, "data-collection", CollectionWorkflow::new);
    }
}
