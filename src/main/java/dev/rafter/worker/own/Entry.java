package dev.rafter.worker.own;

import dev.rafter.api.Setup;
import dev.rafter.model.Draft;
import dev.rafter.model.Inspection;
import dev.rafter.text.Problem;
import dev.rafter.worker.own.hooks.Capture;
import dev.rafter.worker.subject.KernelLoader;
import dev.rafter.worker.subject.Thrown;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The call that is timed, set up and ready.
 *
 * @param arguments by name, those that are not null
 */
record Entry(Runnable call, Method method, @Nullable Object instance, Map<String, Object> arguments) {
    /** Runs the set-up: a constructor, or a {@code main} up to its first call of the picked method. */
    static Entry of(Draft draft, Class<?> type, Setup setup) {
        try {
            if (draft.inspection().form() == Inspection.Form.RUNNABLE) {
                Object kernel = construct(type, setup);
                return new Entry((Runnable) kernel, type.getMethod("run"), kernel, Map.of());
            }
            Method main = Shape.main(type).orElseThrow();
            Object instance = Modifier.isStatic(main.getModifiers()) ? null : construct(type, setup);
            var given =
                    new ArrayList<@Nullable Object>(Stream.ofNullable(instance).toList());
            if (main.getParameterCount() > 0) {
                given.add(new String[0]);
            }
            var whole = new MethodCall(main, given, true);
            String picked = draft.method();
            return picked == null
                    ? new Entry(whole, main, instance, Map.of())
                    : of(picked, Capture.firstIn(whole).orElseThrow(() -> Problem.failed("own.never-called", picked)));
        } catch (InvocationTargetException e) {
            throw Thrown.again(e.getTargetException());
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** A public method without parameters that the kernel itself has, such as {@code reset}. */
    Optional<Method> offered(String name) {
        return Optional.ofNullable(call instanceof MethodCall ? null : instance).stream()
                .flatMap(kernel -> Arrays.stream(kernel.getClass().getMethods()))
                .filter(each -> each.getName().equals(name) && each.getParameterCount() == 0)
                .filter(each ->
                        each.getDeclaringClass().getClassLoader() instanceof KernelLoader && each.trySetAccessible())
                .findFirst();
    }

    @Nullable
    Object invoke(Method offered) {
        try {
            return offered.invoke(instance);
        } catch (InvocationTargetException e) {
            throw Thrown.again(e.getTargetException());
        } catch (IllegalAccessException e) {
            throw new IllegalArgumentException(e);
        }
    }

    private static Object construct(Class<?> type, Setup setup) throws ReflectiveOperationException {
        Constructor<?> constructor = Shape.constructor(type).orElseThrow();
        constructor.setAccessible(true);
        return constructor.getParameterCount() == 0 ? constructor.newInstance() : constructor.newInstance(setup);
    }

    /** Of several methods with the picked name, this is the one that {@code main} reached first. */
    private static Entry of(String picked, Capture.Call call) throws ReflectiveOperationException {
        MethodType type = MethodType.fromMethodDescriptorString(
                call.descriptor(), call.owner().getClassLoader());
        Method method = call.owner().getDeclaredMethod(picked, type.parameterArray());
        int first = call.arguments().size() - method.getParameterCount();
        var named = new LinkedHashMap<String, Object>();
        for (int i = 0; i < method.getParameterCount(); i++) {
            Object argument = call.arguments().get(first + i);
            if (argument != null) {
                named.put(method.getParameters()[i].getName(), argument);
            }
        }
        return new Entry(
                new MethodCall(method, call.arguments(), false),
                method,
                first == 0 ? null : call.arguments().getFirst(),
                named);
    }
}
