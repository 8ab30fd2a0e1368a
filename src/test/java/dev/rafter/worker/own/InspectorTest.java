package dev.rafter.worker.own;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rafter.model.Inspection;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InspectorTest {
    @Test
    void anErrorIsPlacedInCharactersWhateverTheTabsAndLineEnds() {
        var errors = Sources.inspect("class A implements Runnable {\r\n\tpublic void run() { missing++; }\r\n}")
                .errors();
        assertThat(errors).singleElement().satisfies(error -> {
            assertThat(List.of(error.line(), error.column(), error.length())).containsExactly(2, 22, 7);
            assertThat(error.message()).contains("cannot find symbol");
        });
    }

    @Test
    void whatCameWithASlideIsNamed() {
        assertThat(Sources.inspect("void main() {\n\u00A0\u00A0int i = 0;\n}")
                        .errors()
                        .getFirst())
                .satisfies(error -> assertThat(error.line()).isEqualTo(2))
                .satisfies(error -> assertThat(error.message()).contains("no-break", "U+00A0"));
        assertThat(Sources.inspect("void main() { IO.println(“sum”); }")
                        .errors()
                        .getFirst()
                        .message())
                .contains("typographic “");
    }

    @Test
    void aKernelIsReadWithoutRunningOrNoise() {
        Inspection found = Sources.inspect("""
                package course.week3;
                import dev.rafter.api.*;
                public class Renamed implements Runnable {
                    static { if (true) throw new Error(); }
                    java.util.List<Object> raw = new java.util.ArrayList();
                    Object species = jdk.incubator.vector.DoubleVector.SPECIES_PREFERRED;
                    Renamed(Setup setup) { setup.integer("N", 1 << 20); setup.integer("steps"); }
                    public void run() { java.util.stream.IntStream.range(0, 9).parallel().sum(); }
                }
                class Helper implements Runnable { public void run() {} }
                """);
        assertThat(found.diagnostics()).isEmpty();
        assertThat(found.type()).isEqualTo("course.week3.Renamed");
        assertThat(found.threaded()).isTrue();
        assertThat(found.parameters().stream().map(each -> each.name() + "=" + each.byDefault()))
                .containsExactly("n=1048576", "steps=1000");
    }

    @Test
    void aCompactSourceFileOffersItsMethods() {
        Inspection found = Sources.inspect("int twice(int x) { return 2 * x; } void main() { IO.println(twice(2)); }");
        assertThat(found.form()).isEqualTo(Inspection.Form.MAIN);
        assertThat(found.methods()).containsExactly("twice");
        assertThat(found.threaded()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            public class A implements Runnable { A(int n) {} public void run() {} }                                  | constructor
            public abstract class A implements Runnable {}                                                           | abstract
            public class A { public void run() {} }                                                                  | implements Runnable
            public class A { static int main() { return 0; } }                                                       | void main
            class A implements Runnable { public void run() {} } class B extends A {}                                | both
            class A extends Thread { A(dev.rafter.api.Setup s) { s.integer("n", hashCode()); } }                     | constant
            class A extends Thread { Object rest = dev.rafter.model.Check.NONE; }                                    | does not exist
            """)
    void aFaultOfShapeSaysWhatToWriteAtItsLine(String code, String remedy) {
        assertThat(Sources.inspect("// class A\n" + code).errors())
                .singleElement()
                .satisfies(error -> {
                    assertThat(error.line()).isEqualTo(2);
                    assertThat(error.message()).contains(remedy);
                });
    }
}
