package dev.rafter.worker.own;

import dev.rafter.model.KernelInfo;
import dev.rafter.text.Problem;
import dev.rafter.worker.TrialSetup;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Instruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds a kernel's parameters in its calls of {@link Setup#integer}. */
final class AskedParameters {
    private final Map<String, String> spellings = new LinkedHashMap<>();
    private final Map<String, Integer> defaults = new HashMap<>();

    private AskedParameters() {}

    /** Throws a {@link Problem} at a call that cannot be read without running it. */
    static List<KernelInfo.Parameter> of(Code code) {
        var asked = new AskedParameters();
        code.methods().forEach(method -> method.code().ifPresent(asked::read));
        return asked.spellings.keySet().stream().map(asked::parameter).toList();
    }

    private KernelInfo.Parameter parameter(String name) {
        int byDefault = defaults.getOrDefault(name, TrialSetup.UNSTATED_DEFAULT);
        return new KernelInfo.Parameter(name, byDefault, byDefault < 0 ? Integer.MIN_VALUE : 0, Integer.MAX_VALUE);
    }

    private void read(CodeModel code) {
        var constants = new ArrayList<Object>();
        int line = 0;
        for (CodeElement element : code) {
            switch (element) {
                case LineNumber number -> line = number.line();
                case ConstantInstruction constant -> constants.add(constant.constantValue());
                case InvokeInstruction call
                when call.owner().name().equalsString("dev/rafter/api/Setup")
                        && call.name().equalsString("integer") -> {
                    add(constants, call.typeSymbol().parameterCount(), line);
                    constants.clear();
                }
                case Instruction _ -> constants.clear();
                default -> {}
            }
        }
    }

    /** {@code constants} are those that were pushed straight before the call. */
    private void add(List<Object> constants, int arguments, int line) {
        if (constants.size() < arguments || !(constants.get(constants.size() - arguments) instanceof String spelling)) {
            throw Problem.badInput("own.parameter.not-constant").at(line);
        }
        String name = spelling.toLowerCase(Locale.ROOT);
        if (name.equals("threads")) {
            throw Problem.badInput("own.parameter.threads").at(line);
        }
        if (!name.matches("\\p{L}[\\p{L}\\d_.-]*")) {
            throw Problem.badInput("own.parameter.bad-name", spelling).at(line);
        }
        String earlier = spellings.putIfAbsent(name, spelling);
        if (earlier != null && !earlier.equals(spelling)) {
            throw Problem.badInput("own.parameter.two-spellings", earlier, spelling)
                    .at(line);
        }
        if (constants.getLast() instanceof Integer byDefault
                && !defaults.computeIfAbsent(name, _ -> byDefault).equals(byDefault)) {
            throw Problem.badInput("own.parameter.two-defaults", spelling).at(line);
        }
    }
}
