package dev.rafter.kernels.sgp4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rafter.kernels.input.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * One of the verification cases of Vallado, Crawford, Hujsak and Kelso (2006).
 *
 * @param rows each the minutes, and the state then
 * @param fault what comes at the time after the last row, which is then the catalogue's last
 */
public record Vallado(Catalogue catalogue, List<double[]> rows, Fault fault) {
    /** By the index of the case: the errors that the paper's program reports, which it numbers 1, 1, 6, 6, 4, 3 and 6. */
    private static final Map<Integer, Fault> FAULTS = Map.of(
            11, Fault.ECCENTRICITY,
            22, Fault.ECCENTRICITY,
            25, Fault.DECAYED,
            26, Fault.DECAYED,
            29, Fault.SEMI_LATUS_RECTUM,
            30, Fault.PERTURBED_ECCENTRICITY,
            32, Fault.DECAYED);

    /** Skips the test without the corpus. */
    public static Input file(String name) {
        String corpus = System.getenv("RAFTER_CORPUS");
        assumeTrue(corpus != null, "RAFTER_CORPUS does not name the corpus");
        try {
            return new Input(name, Files.readAllBytes(Path.of(corpus, "tle", name)), 1e9);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<Vallado> cases() {
        List<Tle> satellites = TleReader.read(file("SGP4-VER.TLE"), 1);
        List<Double> steps = lines("SGP4-VER.TLE").stream()
                .filter(line -> line.startsWith("2 "))
                .map(line -> numbers(line.substring(69), 3)[2])
                .toList();
        var tables = new ArrayList<List<double[]>>();
        for (String line : lines("tcppver.out")) {
            if (line.contains("xx")) {
                tables.add(new ArrayList<>());
            } else {
                tables.getLast().add(numbers(line, 7));
            }
        }
        var cases = new ArrayList<Vallado>();
        for (int i = 0; i < satellites.size(); i++) {
            Fault fault = FAULTS.getOrDefault(i, Fault.NONE);
            // That satellite fails at its epoch, and its one row is left over from the case before.
            List<double[]> rows = satellites.get(i).number().equals("33334") ? List.of() : tables.get(i);
            DoubleStream failing = fault == Fault.NONE
                    ? DoubleStream.empty()
                    : DoubleStream.of(rows.isEmpty() ? 0 : rows.getLast()[0] + steps.get(i));
            double[] minutes = DoubleStream.concat(rows.stream().mapToDouble(row -> row[0]), failing)
                    .toArray();
            cases.add(new Vallado(new Catalogue(List.of(satellites.get(i)), minutes), rows, fault));
        }
        assertThat(cases).hasSize(33);
        return cases;
    }

    /** Returns the largest error of a position, in km. */
    public double holds(String step, Ephemeris result) {
        String name = step + " on " + catalogue.satellites().getFirst().number();
        assertThat(result.fault(0)).as(name).isEqualTo(fault);
        assertThat(result.reached(0)).as(name).isEqualTo(rows.size());
        double worst = 0;
        for (int time = 0; time < rows.size(); time++) {
            double[] row = rows.get(time);
            double km = 0, speed = 0;
            for (int axis = 0; axis < 3; axis++) {
                km = Math.hypot(km, result.state(0, axis, time) - row[1 + axis]);
                speed = Math.hypot(speed, result.state(0, 3 + axis, time) - row[4 + axis]);
            }
            assertThat(km).as("%s at %s", name, row[0]).isLessThan(1e-6);
            assertThat(speed).as("%s at %s", name, row[0]).isLessThan(2e-9);
            worst = Math.max(worst, km);
        }
        return worst;
    }

    private static List<String> lines(String name) {
        Input input = file(name);
        return Stream.generate(input::next).takeWhile(Objects::nonNull).toList();
    }

    private static double[] numbers(String text, int count) {
        return Arrays.stream(text.strip().split(" +"))
                .limit(count)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
