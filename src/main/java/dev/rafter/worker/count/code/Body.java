package dev.rafter.worker.count.code;

import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.LabelTarget;
import java.lang.classfile.instruction.LineNumber;
import java.lang.classfile.instruction.LocalVariable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A method's code as a list, with the source line and the variable names at each position. */
final class Body {
    /** The positions of a loop's head, which is a label, and of the last jump back to it. */
    record Span(int head, int end) {
        boolean contains(int position) {
            return head <= position && position <= end;
        }
    }

    final List<CodeElement> elements;

    private final Map<Label, Integer> positions = new HashMap<>();
    private final List<LocalVariable> variables = new ArrayList<>();
    private final int[] lines;

    Body(CodeModel code) {
        elements = code.elementList();
        lines = new int[elements.size()];
        int line = 0;
        for (int at = 0; at < lines.length; at++) {
            switch (elements.get(at)) {
                case LabelTarget target -> positions.put(target.label(), at);
                // The compiler names its own variables, such as the array of a for-each loop, with a final dollar.
                case LocalVariable variable
                when !variable.name().stringValue().endsWith("$") -> variables.add(variable);
                case LineNumber number -> line = number.line();
                default -> {}
            }
            lines[at] = line;
        }
    }

    int lineAt(int position) {
        return lines[position];
    }

    int positionOf(Label label) {
        return positions.getOrDefault(label, elements.size());
    }

    @Nullable
    String variableAt(int position, int slot) {
        for (LocalVariable variable : variables) {
            if (variable.slot() == slot
                    && positionOf(variable.startScope()) <= position
                    && position < positionOf(variable.endScope())) {
                return variable.name().stringValue();
            }
        }
        return null;
    }

    /** A compiler of structured code lays a loop out in one piece, so a backward jump marks one. */
    List<Span> innermostLoops() {
        var ends = new TreeMap<Integer, Integer>();
        for (int at = 0; at < lines.length; at++) {
            if (elements.get(at) instanceof BranchInstruction jump && positionOf(jump.target()) < at) {
                ends.put(positionOf(jump.target()), at);
            }
        }
        return ends.entrySet().stream()
                .map(loop -> new Span(loop.getKey(), loop.getValue()))
                .filter(span -> ends.subMap(span.head() + 1, span.end()).isEmpty())
                .toList();
    }

    boolean testsFirst(Span loop) {
        return elements.get(loop.end()) instanceof BranchInstruction jump && isGoto(jump);
    }

    static boolean isGoto(BranchInstruction jump) {
        return jump.opcode() == Opcode.GOTO || jump.opcode() == Opcode.GOTO_W;
    }
}
