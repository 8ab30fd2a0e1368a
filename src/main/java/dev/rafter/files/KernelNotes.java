package dev.rafter.files;

import dev.rafter.model.Draft;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What is kept beside the text of a user's kernel.
 *
 * @param file the path of the user's own file that it came from or was saved to
 * @param saved the text that this file had when the two were last the same, which tells who has changed what since
 * @param method the method to time in place of the whole {@code main}
 * @param tolerance as typed; blank for the default
 */
public record KernelNotes(
        @Nullable String file,
        @Nullable String saved,
        @Nullable String method,
        Draft.Rebuild rebuild,
        String tolerance) {
    public static final KernelNotes NONE = new KernelNotes(null, null, null, Draft.Rebuild.AUTO, "");

    public KernelNotes withFile(Path path, String text) {
        return new KernelNotes(path.toAbsolutePath().normalize().toString(), text, method, rebuild, tolerance);
    }

    public KernelNotes withMethod(@Nullable String changed) {
        return new KernelNotes(file, saved, changed, rebuild, tolerance);
    }

    public KernelNotes withRebuild(Draft.Rebuild changed) {
        return new KernelNotes(file, saved, method, changed, tolerance);
    }

    public KernelNotes withTolerance(String changed) {
        return new KernelNotes(file, saved, method, rebuild, changed);
    }
}
