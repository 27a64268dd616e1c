package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentTest {
    @TempDir
    Path folder;

    @Test
    void aFailedRunCostsNoOtherAndSeedsCanBeAdded() throws IOException {
        Experiment experiment = read("""
                steps: 10
                workflow: walk
                seeds: 1
                variants:
                  plain:
                  "=<b>|": {workflow.drift: 2, workflow.failingSeed: 2}
                """).in(folder.resolve("out"));
        experiment.run();
        Path first = folder.resolve("out/runs/plain/seed-1/result.json");
        String untouched = Files.readString(first);

        Summary summary = experiment.seeds(1, 2).run();

        assertThat(summary.failures()).containsExactly("=<b>|, seed 2: the loss is <NaN>");
        assertThat(summary.rows())
                .filteredOn(row -> row.kind() == Scoreboard.Kind.LEARNED)
                .extracting(
                        Summary.Row::name,
                        Summary.Row::seeds,
                        row -> row.metrics().get("return").mean().value())
                .containsExactly(tuple("plain", 2, 10.0), tuple("=<b>|", 1, 20.0));
        assertThat(first).hasContent(untouched);
        assertThat(folder.resolve("out/summary.csv")).content().contains("\n'=<b>|,learned,return,1,20,,,20,,\n");
        assertThat(folder.resolve("out/summary.md")).content().contains("| =\\<b\\>\\| | learned | 1 | 20.00 |");
        assertThat(folder.resolve("out/report.html"))
                .content()
                .contains("=&lt;b&gt;|", "&lt;NaN&gt;")
                .doesNotContain("<b>");
        assertThatThrownBy(() -> experiment.set(List.of("workflow.noise=1")).run())
                .hasMessageContaining("workflow.noise was 0.0 and is now 1.0");
    }

    @ParameterizedTest
    @CsvSource({
        "workflow.map: a.map, a.map, workflow.map",
        "workflow.map: ros.yaml, ros.pgm, workflow.map",
        "workflow.map: hill.asc, hill.prj, workflow.map",
        "startFrom: old.policy, old.policy, startFrom"
    })
    void anEditedFileIsRefusedUntilItIsRestored(String setting, String edited, String key) throws IOException {
        for (String name : List.of("a.map", "ros.pgm", "hill.asc", "hill.prj", "old.policy")) {
            Files.writeString(folder.resolve(name), "12345678");
        }
        Files.writeString(folder.resolve("ros.yaml"), "image: ros.pgm");
        Experiment experiment =
                read("steps: 10\nworkflow: walk\n" + setting).seeds(1).in(folder.resolve("out"));
        experiment.run();

        Files.writeString(folder.resolve(edited), "87654321");
        assertThatThrownBy(() -> experiment.seeds(1, 2).run())
                .hasMessageContaining("the file under " + key + " has changed");
        assertThat(folder.resolve("out/runs/study/seed-2")).doesNotExist();

        Files.writeString(folder.resolve(edited), "12345678");
        assertThat(experiment.run().rows().get(0).seeds()).isEqualTo(2);
    }

    @Test
    void aRunThatLostItsProvenanceKeepsTodaysDefaults() throws IOException {
        Experiment experiment = read("steps: 10\nenvironment: cartpole\nagent: tabular-q\nevaluation.episodes: 1")
                .in(folder.resolve("out"));
        experiment.seeds(1).run();
        Files.delete(folder.resolve("out/runs/study/seed-1/provenance.yaml"));

        assertThat(experiment.seeds(1, 2).run().rows().get(0).seeds()).isEqualTo(2);
        assertThat(folder.resolve("out/runs/study/seed-2/settings.yaml"))
                .content()
                .contains("extended-epsilon-greedy");
    }

    @Test
    void aTestAndItsBaselinesAreScoredAnewOnAnEditedMap() throws IOException {
        Experiment experiment = read("steps: 10\nworkflow: walk\nseeds: 1\ntests: {mapped: {workflow.map: a.map}}")
                .in(folder.resolve("out"));
        Files.writeString(folder.resolve("a.map"), "abc");
        experiment.run();

        Files.writeString(folder.resolve("a.map"), "abcde");

        assertThat(experiment.run().rows())
                .extracting(Summary.Row::name, row -> mean(row, "return"))
                .contains(tuple("mapped: study", 15.0), tuple("mapped: still", 5.0));
    }

    @Test
    void testsScoreFinishedRunsAgainAndFollowTheirSettings() throws IOException {
        String study = "steps: 10\nworkflow: walk\nseeds: 2\nvariants: {slow: {}, fast: {workflow.drift: 2}}\n";
        read(study).in(folder.resolve("out")).run();
        Path first = folder.resolve("out/runs/slow/seed-1/result.json");
        String untouched = Files.readString(first);
        Files.writeString(folder.resolve("a.map"), "abc");

        read(study + "tests: {far: {workflow.bonus: 50}}")
                .in(folder.resolve("out"))
                .run();
        Summary summary = read(study + "tests: {far: {workflow.bonus: 100}, mapped: {workflow.map: a.map}}")
                .in(folder.resolve("out"))
                .run();

        assertThat(summary.rows())
                .extracting(Summary.Row::name, Summary.Row::seeds, row -> mean(row, "return"))
                .containsSubsequence(
                        tuple("slow", 2, 10.0),
                        tuple("still (as for slow)", 0, 0.0),
                        tuple("fast", 2, 20.0),
                        tuple("far: slow", 2, 110.0),
                        tuple("far: still (as for slow)", 0, 100.0),
                        tuple("far: fast", 2, 120.0),
                        tuple("mapped: fast", 2, 23.0));
        assertThat(first).hasContent(untouched);
    }

    @Test
    void aMarkCountsTheEpisodesBeforeTheFirstValidationThatReachesIt() throws IOException {
        // The return is 6, 12, 18, 12 and 6 in the validations, and an episode has 3 steps.
        Summary summary = read("""
                steps: 30
                seeds: 1
                workflow: {type: walk, turnAt: 18}
                validation.everySteps: 6
                marks: {return: [12, 19]}
                """).in(folder.resolve("out")).run();

        assertThat(summary.means().toCsv().lines().limit(2))
                .containsExactly(
                        "method,kind,seeds,return,reached return 12,episodes to return 12,reached return 19",
                        "study,learned,1,6.000,1.0000,4.000,0");
    }

    @Test
    void columnsChooseTheFiguresAndATestThatDoesNotFitCostsNoOtherRow() throws IOException {
        Summary summary = read("""
                steps: 5
                seeds: 1
                agent: tabular-q
                environment: cartpole
                evaluation: {episodes: 2, baselines: [random]}
                columns: [decisionMicros, length, trainingSeconds]
                tests: {other: {environment: acrobot}}
                """).in(folder.resolve("out")).run();

        assertThat(summary.rows().get(0).metrics().keySet())
                .containsExactly("decisionMicros", "length", "trainingSeconds");
        assertThat(mean(summary.rows().get(0), "decisionMicros")).isPositive();
        assertThat(summary.rows().get(1).metrics()).containsOnlyKeys("length");
        assertThat(summary.failures())
                .singleElement()
                .asString()
                .startsWith("other: study, seed 1: the policy was trained for");
    }

    private static double mean(Summary.Row row, String metric) {
        return row.metrics().get(metric).mean().value();
    }

    @Test
    void aClusterGetsTheFilesAndGivesTheSameTable() throws IOException {
        Path map = Files.writeString(folder.resolve("a.map"), "abc");
        String text = "steps: 9\nseeds: [4, 5]\nworkflow: {type: walk, noise: 1, map: a.map, failingSeed: 5}";
        Summary local = read(text).in(folder.resolve("local")).run();
        Cluster elsewhere = cluster(
                parcel -> assertThat(unzipped(parcel)).contains("abc").doesNotContain(map.toString()), () -> {});

        Summary remote = read(text).on(elsewhere).in(folder.resolve("remote")).run();

        assertThat(remote.rows()).isEqualTo(local.rows());
        assertThat(remote.failures()).hasSize(1).isEqualTo(local.failures());
        assertThat(folder.resolve("remote/runs/study/seed-4/settings.yaml"))
                .hasSameTextualContentAs(folder.resolve("local/runs/study/seed-4/settings.yaml"));
    }

    @Test
    void aRosMapTravelsWithItsImage() throws IOException {
        Path image = Files.writeString(
                Files.createDirectory(folder.resolve("images")).resolve("a.pgm"), "P2\n3 1\n255\n254 254 254\n");
        Files.writeString(
                folder.resolve("ros.yaml"),
                "image: images/a.pgm\nresolution: 1.0\norigin: [0.0, 0.0, 0.0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
        Path away = folder.resolve("away");
        Cluster withoutTheImage = cluster(parcel -> Files.move(image, away), () -> Files.move(away, image));

        Summary summary =
                read("steps: 5\nseeds: 1\nagent: tabular-q\nenvironment: {type: grid-coverage, map: ros.yaml}\nevaluation: {episodes: 2, baselines: []}")
                        .on(withoutTheImage)
                        .in(folder.resolve("out"))
                        .run();

        assertThat(summary.failures()).isEmpty();
        assertThat(summary.rows().get(0).metrics()).containsKey("coverage");
    }

    @Test
    void variantsGridAndSearchMultiplyAndADryRunWritesNothing() throws IOException {
        Experiment experiment = read("""
                steps: 10
                workflow: walk
                seeds: [7]
                variants: {a: {}, b: {steps: 20}}
                grid: {workflow.drift: [1e-4, 2]}
                search: {trials: 2, ranges: {workflow.turnAt: {from: 10, to: 1e6, log: true, whole: true}}}
                """).in(folder.resolve("out"));

        List<Forecast.Entry> runs = experiment.forecast().runs();

        assertThat(runs)
                .extracting(Forecast.Entry::variant)
                .hasSize(8)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[ab], turnAt=\\d+, drift=(0.0001|2)"));
        assertThat(runs).extracting(Forecast.Entry::steps).containsOnly(10L, 20L);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void theForecastQueuesRunsOnThreads() {
        List<Forecast.Entry> runs = Stream.of(4, 1, 2, 3)
                .map(time -> new Forecast.Entry("a", 1, 1, false, time))
                .toList();

        assertThat(new Forecast(runs, 2).seconds()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            varients: {a: {}}                                        | did you mean 'variants'?
            variants: {a: {workflow.dirft: 1}}                       | variant 'a': unknown key 'workflow.dirft'
            variants: {a: {}, b: {evaluation.seed: 5}}               | the same worlds
            variants: {a: {seed: 5}}                                 | share the experiment's seeds
            seeds: [1, 1]                                            | must all differ
            grid: {workflow: {drift: [1]}}                           | must be a list of values
            grid: {workflow.drift: [1, 1]}                           | comes twice
            search: {ranges: {workflow.drift: {from: 2, to: 1}}}     | search.ranges.workflow.drift: from must be below
            tests: {a: {steps: 5}}                                   | test 'a': it changes steps
            tests: {a: {workflow.dirft: 1}}                          | test 'a': unknown key 'workflow.dirft'
            marks: {return: [high]}                                  | marks.return
            marks: {return: 1};validation.episodes: 0                | validation.episodes is 0
            seeds: 6000;grid: {workflow.drift: [1, 2]}               | 12,000 runs
            """)
    void badFilesAreRefusedBeforeAnythingIsWritten(String lines, String cause) {
        assertThatThrownBy(() -> read("steps: 1\nworkflow: walk\n" + lines.replace(';', '\n'))
                        .in(folder.resolve("out"))
                        .run())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Property(seed = "1")
    void folderNamesAreSafeAndKeepNamesApart(@ForAll String name) {
        assertThat(Variant.folderName(name))
                .matches("[a-z0-9][a-z0-9-]{0,70}")
                .isNotEqualTo(Variant.folderName(name + "!"));
    }

    private interface Inspection {
        void of(byte[] parcel) throws IOException;
    }

    /** Works on parcels in this JVM. */
    private static Cluster cluster(Inspection before, Extras.Work after) {
        return new Cluster() {
            @Override
            public byte[] send(String name, byte[] parcel) throws IOException {
                before.of(parcel);
                byte[] answer = Cluster.work(parcel);
                after.run();
                return answer;
            }

            @Override
            public void close() {}
        };
    }

    private Experiment read(String text) throws IOException {
        return Experiment.read(Files.writeString(folder.resolve("study.yaml"), text));
    }

    private static String unzipped(byte[] parcel) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(parcel))) {
            while (zip.getNextEntry() != null) {
                zip.transferTo(all);
            }
        }
        return all.toString(StandardCharsets.UTF_8);
    }
}
