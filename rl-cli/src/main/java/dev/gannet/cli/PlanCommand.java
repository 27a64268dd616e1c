package dev.gannet.cli;

import picocli.CommandLine.Command;

@Command(
        name = "plan",
        description = "Turns your map or list of sites into a checked path and mission files.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            PlanCover.class,
            PlanRoute.class,
            PlanCollect.class,
        })
final class PlanCommand {}
