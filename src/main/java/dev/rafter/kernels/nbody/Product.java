package dev.rafter.kernels.nbody;

import dev.rafter.api.Setup;
import dev.rafter.api.Step;
import dev.rafter.api.Work;

/**
 * The cube becomes a product. {@code Math.pow} must serve any exponent, so it takes a logarithm and an exponential. It
 * counts as one operation, like the multiplication that replaces it, and takes as long as dozens.
 */
public final class Product implements Step {
    /** Added to each squared distance, so that close bodies pull with a finite force, and a body on itself with none. */
    private static final double SOFTENING = 0.01;

    private record Vector(double x, double y, double z) {
        Vector plus(Vector other) {
            return new Vector(x + other.x, y + other.y, z + other.z);
        }

        Vector minus(Vector other) {
            return new Vector(x - other.x, y - other.y, z - other.z);
        }

        Vector times(double factor) {
            return new Vector(x * factor, y * factor, z * factor);
        }

        double squaredLength() {
            return x * x + y * y + z * z;
        }
    }

    private static final class Body {
        final Vector position;
        final double mass;
        Vector acceleration = new Vector(0, 0, 0);

        Body(Vector position, double mass) {
            this.position = position;
            this.mass = mass;
        }
    }

    private final int n;
    private final Body[] bodies;

    public Product(Setup setup) {
        n = setup.integer("n");
        double[] x = setup.random(n, 1), y = setup.random(n, 2), z = setup.random(n, 3), m = setup.random(n, 4);
        bodies = new Body[n];
        for (int i = 0; i < n; i++) {
            bodies[i] = new Body(new Vector(x[i], y[i], z[i]), 2 + m[i]);
        }
    }

    @Override
    public void run() {
        for (Body body : bodies) {
            body.acceleration = new Vector(0, 0, 0);
            for (Body other : bodies) {
                Vector d = other.position.minus(body.position);
                double r2 = d.squaredLength() + SOFTENING;
                double strength = other.mass / (r2 * Math.sqrt(r2));
                body.acceleration = body.acceleration.plus(d.times(strength));
            }
        }
    }

    /** For each pair: 3 subtractions, 6 operations for r², 3 for the strength, and 6 to add up the pull. */
    @Override
    public Work work() {
        return Work.fp64(18.0 * n * n).reading(32.0 * n).writing(24.0 * n);
    }

    @Override
    public Object result() {
        double[][] a = new double[3][n];
        for (int i = 0; i < n; i++) {
            a[0][i] = bodies[i].acceleration.x();
            a[1][i] = bodies[i].acceleration.y();
            a[2][i] = bodies[i].acceleration.z();
        }
        return a;
    }
}
