package dev.rafter.worker.count.census;

import dev.rafter.text.Problem;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;

/** Adds probes to a class, in either pass. */
public final class Transforms {
    private Transforms() {}

    /** Throws a {@link Problem} if a method outgrows the JVM's 64 KiB, which the library tells only by its message. */
    public static byte[] apply(ClassFile files, ClassModel model, ClassTransform probes) {
        try {
            return files.transformClass(model, probes);
        } catch (IllegalArgumentException e) {
            if (String.valueOf(e.getMessage()).startsWith("Code length")) {
                throw Problem.failed("count.tooLarge");
            }
            throw e;
        }
    }
}
