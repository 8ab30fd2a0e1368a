package dev.rafter.worker.count.code;

/**
 * Where a field of one of the kernel's classes lies.
 *
 * @param family the topmost of the kernel's own classes that its class descends from
 * @param statics the address of the class's static fields, or -1 for an instance field
 */
public record Slot(String family, String name, long statics, int offset, int bytes, boolean isVolatile) {
    public boolean isStatic() {
        return statics >= 0;
    }
}
