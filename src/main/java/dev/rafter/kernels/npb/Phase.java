package dev.rafter.kernels.npb;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a method of a {@link Solver} as a phase, which is timed and counted apart, together with all of the solver's code
 * that it calls. Several methods may share a name. One phase must not call another.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Phase {
    String value();
}
