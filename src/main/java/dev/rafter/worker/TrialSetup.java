package dev.rafter.worker;

import dev.rafter.api.Setup;
import dev.rafter.api.Team;
import dev.rafter.kernels.Inputs;
import java.util.Arrays;
import java.util.Map;
import java.util.function.DoubleSupplier;

/** Gives a step its parameters, its data and its threads. */
public record TrialSetup(Map<String, String> params, Team team) implements Setup {
    @Override
    public int integer(String name) {
        String value = params.get(name);
        if (value == null) {
            throw new IllegalArgumentException("No parameter " + name);
        }
        return Integer.parseInt(value);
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
