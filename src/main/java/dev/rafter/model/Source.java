package dev.rafter.model;

import java.util.Locale;

/** The source file of a step, as it ran. Line numbers in findings refer to this text. */
public record Source(String file, String text) {
    /** A pattern for the ending of any kernel's file, with its dot. */
    public static final String ENDINGS = "\\.(java|cu|c)";

    public boolean isCuda() {
        return file.toLowerCase(Locale.ROOT).endsWith(".cu");
    }

    public boolean isC() {
        return file.toLowerCase(Locale.ROOT).endsWith(".c");
    }

    /** That of its language, with the dot. */
    public String ending() {
        return isCuda() ? ".cu" : isC() ? ".c" : ".java";
    }
}
