package dev.rafter.model;

/** Names a worker's temporary files, so that its parent can find those that it was killed too soon to delete. */
public final class WorkerFiles {
    /** The system property by which the parent gives the start of their names. */
    public static final String PROPERTY = "rafter.files";

    private WorkerFiles() {}

    public static String prefix() {
        return System.getProperty(PROPERTY, "rafter-");
    }
}
