package dev.rafter.worker.own.hooks;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Stops a {@code main} at its first call of the picked method, and keeps what that call was given. */
public final class Capture {
    /** The JIT treats a call site's target as a constant, so the timed method pays nothing for asking. */
    private static final MutableCallSite SWITCH = new MutableCallSite(MethodHandles.constant(boolean.class, false));

    private static final MethodHandle ARMED = SWITCH.dynamicInvoker();
    private static final AtomicReference<@Nullable Call> FIRST = new AtomicReference<>();

    private Capture() {}

    /** The receiver, if there is one, is the first of the arguments. */
    public record Call(Class<?> owner, String descriptor, List<@Nullable Object> arguments) {}

    /** Unwinds {@code main}. Its {@code catch} and {@code finally} blocks are passed over, so what they would close stays open. */
    public static final class Taken extends Error {
        private static final long serialVersionUID = 1;
    }

    /** Empty when {@code main} ends without making the call. */
    public static Optional<Call> firstIn(Runnable main) {
        FIRST.set(null);
        arm(true);
        try {
            main.run();
        } catch (Throwable thrown) {
            // On its way from another thread it may have been wrapped in anything.
            if (FIRST.get() == null) {
                throw thrown;
            }
        } finally {
            arm(false);
        }
        return Optional.ofNullable(FIRST.getAndSet(null));
    }

    public static boolean armed() throws Throwable {
        return (boolean) ARMED.invokeExact();
    }

    public static void take(Class<?> owner, String descriptor, @Nullable Object[] arguments) {
        FIRST.compareAndSet(null, new Call(owner, descriptor, Arrays.asList(arguments)));
        throw new Taken();
    }

    private static void arm(boolean on) {
        SWITCH.setTarget(MethodHandles.constant(boolean.class, on));
        MutableCallSite.syncAll(new MutableCallSite[] {SWITCH});
    }
}
