package dev.rafter.kernels.sgp4;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OrbitProperties {
    /** Any that a file could hold, with the edges of each range now and then. */
    static Tle anyOrbit(SplittableRandom random) {
        double[] revolutions = {
            random.nextDouble(0.05, 17),
            random.nextDouble(11, 17),
            random.nextDouble(0.8, 1.2),
            random.nextDouble(1.9, 2.1)
        };
        double[] eccentricities = {0, Math.pow(10, random.nextDouble(-7, 0)), random.nextDouble(0, 0.99)};
        double[] inclinations = {
            0, Math.PI, random.nextDouble(0.3), random.nextDouble(Math.PI), random.nextDouble(Math.PI)
        };
        return new Tle(
                "00001",
                "",
                Tle.julianDate(random.nextInt(1957, 2057), random.nextDouble(1, 366)),
                Math.pow(10, random.nextDouble(-7, -1)) * (random.nextInt(3) - 1),
                inclinations[random.nextInt(5)],
                random.nextDouble(Math.TAU),
                eccentricities[random.nextInt(3)],
                random.nextDouble(Math.TAU),
                random.nextDouble(Math.TAU),
                Tle.radiansAMinute(revolutions[random.nextInt(4)]));
    }

    @Property(tries = 200, seed = "7")
    void vectorsAgreeWithThePlainCodeAndWithNewtonOnAnyOrbit(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        var catalogue = new Catalogue(
                List.of(anyOrbit(random)), random.doubles(9, -5000, 10_000).toArray());
        assertThat(new Sgp4()
                        .check(catalogue, Sgp4Test.solve("polynomials", catalogue))
                        .mismatch())
                .isEmpty();
    }

    @Property(tries = 100, seed = "7")
    void aStateDoesNotDependOnTheTimesBeforeIt(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        Elements elements = Elements.of(anyOrbit(random));
        var used = new Propagator(elements);
        for (double t : random.doubles(6, -3000, 3000).toArray()) {
            double[] first = new double[6], second = new double[6];
            assertThat(used.stateAt(t, first)).isEqualTo(new Propagator(elements).stateAt(t, second));
            assertThat(first).isEqualTo(second);
        }
    }

    @Property(tries = 30, seed = "7")
    void thePolynomialsAreAsGoodAsTheySay(@ForAll long seed) {
        var random = new SplittableRandom(seed);
        double[] angles = IntStream.range(0, Strip.LENGTH)
                .mapToDouble(k -> k % 4 == 0
                        ? random.nextInt(-9, 9) * Math.PI / 2
                        : random.nextGaussian() * Math.pow(10, k % 7 - 1))
                .toArray();
        double[] sines = Strip.row(), cosines = Strip.row();
        new TaylorSines().of(angles, sines, cosines, angles.length);
        for (int k = 0; k < angles.length; k++) {
            assertThat(sines[k]).isCloseTo(StrictMath.sin(angles[k]), within(1e-15));
            assertThat(cosines[k]).isCloseTo(StrictMath.cos(angles[k]), within(1e-15));
        }
    }
}
