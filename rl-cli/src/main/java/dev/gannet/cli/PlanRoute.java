package dev.gannet.cli;

import dev.gannet.planning.Plan;
import dev.gannet.planning.Planner;
import dev.gannet.planning.RouteMethod;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "route", sortOptions = false, description = "Plans a path between two points.")
final class PlanRoute implements Callable<Integer> {
    @Option(
            names = "--from",
            required = true,
            paramLabel = "X,Y[,Z]",
            description = "Column and row; metres on ROS maps; longitude and latitude on polygons.")
    String from = "";

    @Option(names = "--to", required = true, paramLabel = "X,Y[,Z]", description = "The goal, in the same way.")
    String to = "";

    @Option(names = "--method", paramLabel = "NAME", description = "optimal (the default) or learned.")
    String method = "optimal";

    @Mixin
    MapArguments map = new MapArguments();

    @Mixin
    PlanOutput output = new PlanOutput();

    @Override
    public Integer call() throws IOException {
        RouteMethod chosen = MapArguments.choice("method", method, RouteMethod.values());
        output.check();
        Planner planner = map.read();
        Plan plan = planner.route(
                MapArguments.point("--from", from, planner.hasHeights()),
                MapArguments.point("--to", to, planner.hasHeights()),
                chosen);
        plan.write(output.directory());
        Map<String, Object> results = new LinkedHashMap<>();
        results.put("method", plan.method());
        results.put("length", MapArguments.length(plan));
        results.put("turns", plan.mission().turns());
        output.print(results, plan.mission(), plan.notes());
        return 0;
    }
}
