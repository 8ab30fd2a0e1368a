package dev.rafter.device;

import dev.rafter.model.Energy;
import java.util.OptionalDouble;

/** What a device tells of the power that it draws. */
public interface PowerSource {
    /** What {@link #joules} covers. */
    Energy.Basis basis();

    /** The energy used since some moment in the past. Empty when it cannot be read. */
    OptionalDouble joules();

    /** Over a shorter time than this, the counter's steps would spoil a mean power. */
    double leastSeconds();

    /** The most that the device says it will draw. */
    OptionalDouble limitWatts();
}
