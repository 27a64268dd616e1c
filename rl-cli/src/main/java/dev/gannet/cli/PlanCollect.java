package dev.gannet.cli;

import dev.gannet.core.Checks;
import dev.gannet.envs.tours.SiteFile;
import dev.gannet.planning.Flight;
import dev.gannet.planning.collect.CollectMethod;
import dev.gannet.planning.collect.CollectPlan;
import dev.gannet.planning.collect.CollectPlanner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "collect", sortOptions = false, description = "Plans which sites to visit, and in what order.")
final class PlanCollect implements Callable<Integer> {
    private static final Predicate<String> NUMBER =
            Pattern.compile("0|[1-9]\\d{0,14}").asMatchPredicate();

    @Parameters(
            paramLabel = "SITES",
            description = "A TSPLIB or OPLib file, or a CSV list with x and y or latitude and longitude.")
    Path sites = Path.of("");

    @Option(
            names = "--budget",
            paramLabel = "LENGTH",
            description =
                    "The most to fly in all, in the file's units or metres. Default: the file's, or else visit all.")
    @Nullable
    Double budget;

    @Option(
            names = "--share",
            paramLabel = "FRACTION",
            description = "Visits this share of the sites, trading length against prize.")
    @Nullable
    Double share;

    @Option(
            names = "--depot",
            paramLabel = "ID",
            description = "Default: the site that the file names so, or else home, or else the first.")
    @Nullable
    String depot;

    @Option(names = "--hover", paramLabel = "SECONDS", description = "How long to stop at each site. Default: 10.")
    @Nullable
    Double hover;

    @Option(names = "--seconds", paramLabel = "N", description = "How long to search. Default: 2.")
    @Nullable
    Double seconds;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description =
                    "search (the default), network-search, network, sampled, active-search, greedy-prize or tsiligirides.")
    String method = "search";

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the search. Default: 1.")
    @Nullable
    Long seed;

    @Mixin
    Threads threads = new Threads();

    @Mixin
    FlightOptions flight = new FlightOptions();

    @Mixin
    PlanOutput output = new PlanOutput();

    @Override
    public Integer call() throws IOException {
        Checks.that(budget == null || share == null, "give --budget or --share, not both");
        CollectMethod chosen = MapArguments.choice("method", method, CollectMethod.values());
        output.check();
        Flight.Builder vehicle = flight.flight();
        Optional.ofNullable(hover).ifPresent(vehicle::hoverSeconds);
        SiteFile file = SiteFile.read(sites);
        CollectPlanner planner = CollectPlanner.of(depot == null ? file : file.withDepot(depot))
                .method(chosen)
                .threads(threads.count)
                .flight(vehicle.build())
                .noFly(flight.noFly())
                .clearanceMetres(flight.clearanceMetres());
        Optional.ofNullable(flight.terrain).ifPresent(planner::terrain);
        Optional.ofNullable(budget).ifPresent(planner::budget);
        Optional.ofNullable(share).ifPresent(planner::share);
        Optional.ofNullable(seconds).ifPresent(planner::seconds);
        Optional.ofNullable(seed).ifPresent(planner::seed);

        CollectPlan plan = planner.plan();
        plan.write(output.directory());
        print(plan, file.ids().stream().allMatch(NUMBER));
        return 0;
    }

    private void print(CollectPlan plan, boolean numbered) throws IOException {
        Map<String, Object> results = new LinkedHashMap<>();
        results.put("method", plan.method());
        results.put("score", number(plan.score()));
        results.put("cost", number(plan.cost()));
        results.put("tour", ids(plan.tour(), numbered));
        results.put("skipped", ids(plan.skipped(), numbered));
        if (!flight.noFly().isEmpty() || !plan.unreachable().isEmpty()) {
            results.put("unreachable", ids(plan.unreachable(), numbered));
        }
        if (plan.mission().isPresent()) {
            output.print(results, plan.mission().get(), plan.notes());
        } else {
            results.put("flightSeconds", plan.flightSeconds());
            output.print(results, plan.notes());
        }
    }

    private static List<?> ids(List<String> ids, boolean numbered) {
        return ids.stream()
                .<Object>map(id -> numbered && NUMBER.test(id) ? Long.valueOf(id) : id)
                .toList();
    }

    /** A whole number prints without decimals. */
    private static Number number(double value) {
        if (value == Math.rint(value) && value < 1e15) {
            return (long) value;
        }
        return value;
    }
}
