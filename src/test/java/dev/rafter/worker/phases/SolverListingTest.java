package dev.rafter.worker.phases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.kernels.Kernels;
import dev.rafter.kernels.Workload;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeModel;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LineNumber;
import java.util.List;
import org.junit.jupiter.api.Test;

class SolverListingTest {
    private int calls;

    /** Findings and counts point at these lines. */
    @Test
    void everyCallOfMathIsOnTheLineThatTheListingShows() {
        Kernels.APPLICATIONS.forEach(workload -> workload.ladder().forEach(this::check));

        assertThat(calls).isGreaterThan(100);
    }

    private void check(Workload.Rung<?> rung) {
        var listing = new SolverListing(rung);
        List<String> lines = listing.source().text().lines().toList();
        listing.classes().values().stream()
                .flatMap(bytes -> ClassFile.of().parse(bytes).methods().stream())
                .flatMap(method -> method.code().stream())
                .forEach(code -> check(code, lines));
    }

    private void check(CodeModel code, List<String> lines) {
        int line = 0;
        for (CodeElement element : code) {
            if (element instanceof LineNumber number) {
                line = number.line();
            } else if (element instanceof InvokeInstruction call
                    && call.owner().asInternalName().equals("java/lang/Math")) {
                calls++;
                assertThat(lines.get(line - 1)).contains(call.name().stringValue() + "(");
            }
        }
    }
}
