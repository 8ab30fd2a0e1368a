package dev.rafter.model;

/** How a run's answer compared with an independent reference. */
public enum Check {
    PASSED,
    FAILED,
    NONE
}
