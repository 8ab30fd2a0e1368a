package dev.rafter.worker.own;

import dev.rafter.worker.own.hooks.Host;
import dev.rafter.worker.subject.Thrown;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method with its arguments, to be called again and again. What it returns is stored, or the JIT could drop its work. */
final class MethodCall implements Runnable {
    private final MethodHandle handle;
    private final @Nullable Object[] arguments;
    private final boolean wholeProgram;

    /** An array of the return type, since boxing the value would be allocation that is not the kernel's. */
    private final @Nullable Object returned;

    /**
     * @param arguments with the receiver first, if there is one. They are not bound into the handle, where the JIT
     *     would take them for constants.
     * @param wholeProgram whether {@code System.exit(0)} is a normal end
     */
    MethodCall(Method method, List<@Nullable Object> arguments, boolean wholeProgram) throws IllegalAccessException {
        this.arguments = arguments.toArray();
        this.wholeProgram = wholeProgram;
        method.setAccessible(true);
        MethodHandle call = MethodHandles.lookup().unreflect(method).asFixedArity();
        Class<?> type = method.getReturnType();
        returned = type == void.class ? null : java.lang.reflect.Array.newInstance(type, 1);
        if (returned != null) {
            call = MethodHandles.filterReturnValue(
                    call,
                    MethodHandles.insertArguments(MethodHandles.arrayElementSetter(type.arrayType()), 0, returned, 0));
        }
        handle = call.asSpreader(Object[].class, arguments.size());
    }

    @Override
    public void run() {
        try {
            handle.invokeExact(arguments);
        } catch (Host.Exit exit) {
            if (!wholeProgram || exit.status() != 0) {
                throw exit;
            }
        } catch (Throwable thrown) {
            throw Thrown.again(thrown);
        }
    }

    @Nullable
    Object returned() {
        return returned == null ? null : java.lang.reflect.Array.get(returned, 0);
    }
}
