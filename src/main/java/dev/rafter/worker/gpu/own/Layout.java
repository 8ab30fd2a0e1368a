package dev.rafter.worker.gpu.own;

import dev.rafter.device.Extent;
import dev.rafter.device.Program;
import dev.rafter.model.Gpu;
import dev.rafter.model.Precision;
import dev.rafter.text.Formula;
import dev.rafter.text.Problem;
import dev.rafter.text.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One launch of a user's kernel, in numbers.
 *
 * @param arguments each an {@link Array} or a number
 * @param precision that of the operations
 * @param flops null unless it is declared, and {@code bytes} likewise
 */
record Layout(
        Program program,
        String function,
        Extent grid,
        Extent block,
        int sharedBytes,
        List<Object> arguments,
        Precision precision,
        @Nullable Double flops,
        @Nullable Double bytes) {

    /** Far beyond any device, and still safe to multiply by an element's size. */
    private static final long LONGEST = 1L << 50;

    /**
     * An array on the device.
     *
     * @param length in numbers, of which a {@code float4} has four
     * @param initial the value at each index; null for seeded ones
     * @param line where its length is declared, or else the argument's
     */
    record Array(
            String name,
            Element element,
            long length,
            boolean readOnly,
            boolean partial,
            @Nullable LongToDoubleFunction initial,
            int line) {
        long bytes() {
            return length * element.bytes;
        }
    }

    /** Throws a {@link Problem} at the line of a formula that cannot be worked out, or whose value cannot be used. */
    static Layout of(OwnKernel kernel, String file, Map<String, String> params) {
        var scope = new Scope(kernel, params);
        var arguments = new ArrayList<Object>();
        for (Argument argument : kernel.code.arguments()) {
            arguments.add(argument.array() ? array(kernel, scope, argument) : scalar(kernel, scope, argument));
        }
        Extent block = scope.block();
        var macros = new HashMap<String, Integer>();
        for (Declarations.Value value : kernel.declared.values.values()) {
            if (kernel.isMacro(value)) {
                macros.put(value.name(), (int) scope.whole(
                        value.name(), Formula.parse(value.name()), value.line(), Integer.MIN_VALUE, Integer.MAX_VALUE));
            }
        }
        if (kernel.code.lacks("BLOCK")) {
            macros.put("BLOCK", (int) block.count());
        }
        return new Layout(
                new Program(
                        file, kernel.code.usesReal() ? scope.precision() : Precision.FP32, macros, kernel.code.text()),
                kernel.code.name(),
                scope.grid(),
                block,
                kernel.declared
                        .value(Declarations.SHARED)
                        .map(shared ->
                                (int) scope.whole(shared.name(), shared.formula(), shared.line(), 0, Integer.MAX_VALUE))
                        .orElse(0),
                arguments,
                scope.precision(),
                count(kernel, scope, Declarations.FLOPS, params, 0),
                count(kernel, scope, Declarations.BYTES, params, 1));
    }

    List<Array> arrays() {
        return arguments.stream()
                .filter(Array.class::isInstance)
                .map(Array.class::cast)
                .toList();
    }

    double dataBytes() {
        return arrays().stream().mapToDouble(array -> (double) array.bytes()).sum();
    }

    void requireRoom(Gpu gpu) {
        for (Array array : arrays()) {
            if (array.bytes() + Operands.GUARD_BYTES > gpu.largestBufferBytes()) {
                throw Problem.badInput(
                                "cuda.large-array",
                                array.name(),
                                Units.size((double) array.bytes()),
                                gpu.name(),
                                Units.size((double) gpu.largestBufferBytes()))
                        .at(array.line());
            }
        }
        if (dataBytes() > gpu.memoryBytes()) {
            throw Problem.badInput("device.limit.memory", Units.size(dataBytes()), gpu.name(), Units.size((double)
                            gpu.memoryBytes()))
                    .at(arrays().getFirst().line());
        }
    }

    private static Array array(OwnKernel kernel, Scope scope, Argument argument) {
        Declarations.Array declared = kernel.lengthOf(argument);
        int line = declared.line() > 0 ? declared.line() : argument.line();
        Formula formula = declared.initial();
        LongToDoubleFunction initial = null;
        if (formula != null) {

            initial = index ->
                    formula.value(name -> name.equalsIgnoreCase("i") ? (double) index : scope.applyAsDouble(name));
            try {
                var _ = initial.applyAsDouble(0);
            } catch (Problem problem) {
                throw problem.at(line);
            }
        }
        return new Array(
                argument.name(),
                argument.element().in(scope.precision()),
                scope.whole(argument.name(), declared.length(), line, 1, LONGEST) * argument.lanes(),
                argument.readOnly(),
                kernel.isPartial(argument),
                initial,
                line);
    }

    private static Object scalar(OwnKernel kernel, Scope scope, Argument argument) {
        Element element = argument.element().in(scope.precision());
        int line = kernel.declared
                .value(argument.name().toLowerCase(Locale.ROOT))
                .map(Declarations.Value::line)
                .filter(at -> at > 0)
                .orElse(argument.line());
        Formula name = Formula.parse(argument.name());
        return element.boxed(
                element.whole()
                        ? (double)
                                scope.whole(argument.name(), name, line, (long) element.least(), (long) element.most())
                        : scope.value(name, line));
    }

    /** A parameter overrides the file. */
    private static @Nullable Double count(
            OwnKernel kernel, Scope scope, String name, Map<String, String> params, int least) {
        String set = params.get(name);
        Declarations.Value declared = kernel.declared.values.get(name);
        if (set != null) {
            return (double) scope.whole(name, Formula.parse(set), 0, least, Long.MAX_VALUE);
        }
        return declared == null
                ? null
                : (double) scope.whole(name, declared.formula(), declared.line(), least, Long.MAX_VALUE);
    }
}
