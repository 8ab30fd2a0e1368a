package dev.rafter.worker;

import dev.rafter.api.Setup;
import dev.rafter.api.Team;
import dev.rafter.kernels.Inputs;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;

/** Gives a step its parameters, its data and its threads. */
public record TrialSetup(Map<String, String> params, Team team) implements Setup {
    /** The default of a parameter for which a user's kernel states none. Even a cubic loop ends in seconds with it. */
    public static final int UNSTATED_DEFAULT = 1000;

    @Override
    public int integer(String name) {
        return integer(name, UNSTATED_DEFAULT);
    }

    @Override
    public int integer(String name, int byDefault) {
        String value = params.get(name.toLowerCase(Locale.ROOT));
        return value == null ? byDefault : Integer.parseInt(value);
    }

    @Override
    public double[] random(int length, long seed) {
        return Inputs.take(Inputs.stream(seed), length);
    }

    @Override
    public double[][] random(int rows, int columns, long seed) {
        DoubleSupplier values = Inputs.stream(seed);
        double[][] matrix = new double[rows][];
        Arrays.setAll(matrix, _ -> Inputs.take(values, columns));
        return matrix;
    }
}
