package dev.gannet.cli;

import dev.gannet.planning.CoverMethod;
import dev.gannet.planning.CoverOptions;
import dev.gannet.planning.Coverage;
import dev.gannet.planning.Plan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "cover",
        sortOptions = false,
        description = "Plans a path over polygons, a floor or every reachable cell.")
final class PlanCover implements Callable<Integer> {
    @Option(
            names = "--start",
            paramLabel = "X,Y",
            description =
                    "Column and row; metres on ROS maps; longitude and latitude on polygons. Once for each vehicle.")
    List<String> starts = new ArrayList<>();

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description =
                    "boustrophedon (the default with a swath), search (on other grids), fewest-neighbours or learned.")
    @Nullable
    String method;

    @Option(names = "--return", description = "Ends at the start.")
    boolean returns;

    @Option(names = "--vehicles", paramLabel = "N", description = "Shares the work among vehicles, which all return.")
    @Nullable
    Integer vehicles;

    @Option(names = "--separation", paramLabel = "METRES", description = "Keeps vehicles this far apart. Default: 5.")
    @Nullable
    Double separation;

    @Option(names = "--turn-radius", paramLabel = "METRES", description = "Makes no curve tighter than this.")
    @Nullable
    Double turnRadius;

    @Option(names = "--turn-price", paramLabel = "METRES", description = "Counts each turn as this much path.")
    @Nullable
    Double turnPrice;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "Searches for this long. Default: a fixed amount of work.")
    @Nullable
    Double seconds;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the search's random choices.")
    long seed = 1;

    @Option(
            names = "--swath",
            paramLabel = "METRES",
            description = "The width of one pass. Default: 20 on polygons, and the robot's width on a floor.")
    @Nullable
    Double swath;

    @Option(names = "--overlap", paramLabel = "SHARE", description = "The share that swaths overlap by.")
    @Nullable
    Double overlap;

    @Option(names = "--angle", paramLabel = "DEGREES", description = "The lanes' bearing. Default: the best.")
    @Nullable
    Double angle;

    @Mixin
    MapArguments map = new MapArguments();

    @Mixin
    PlanOutput output = new PlanOutput();

    @Override
    public Integer call() throws IOException {
        CoverOptions options = options();
        output.check();
        Plan plan = map.read().cover(options);
        plan.write(output.directory());
        Coverage coverage = plan.coverage().orElseThrow();
        Map<String, Object> results = new LinkedHashMap<>();
        results.put("method", plan.method());
        results.put("cells", coverage.cells());
        results.put("covered", coverage.covered());
        results.put("unreachable", coverage.unreachable());
        results.put("coverage", coverage.share());
        results.put("length", MapArguments.length(plan));
        results.put("turns", plan.mission().turns());
        results.put("repeats", coverage.repeats());
        output.print(results, plan.mission(), plan.notes());
        return 0;
    }

    private CoverOptions options() {
        CoverOptions.Builder options =
                CoverOptions.builder().returnToStart(returns).seed(seed);
        options.starts(starts.stream()
                .map(text -> MapArguments.point("--start", text, false))
                .toList());
        Optional.ofNullable(vehicles).ifPresent(options::vehicles);
        Optional.ofNullable(separation).ifPresent(options::separationMetres);
        Optional.ofNullable(turnRadius).ifPresent(options::turnRadiusMetres);
        Optional.ofNullable(method)
                .ifPresent(name -> options.method(MapArguments.choice("method", name, CoverMethod.values())));
        Optional.ofNullable(turnPrice).ifPresent(options::turnPriceMetres);
        Optional.ofNullable(seconds).ifPresent(options::searchSeconds);
        Optional.ofNullable(swath).ifPresent(options::swathMetres);
        Optional.ofNullable(overlap).ifPresent(options::overlapShare);
        Optional.ofNullable(angle).ifPresent(options::bearingDegrees);
        return options.build();
    }
}
