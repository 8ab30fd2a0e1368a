package dev.rafter.worker.gpu.own;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.rafter.device.Extent;
import dev.rafter.model.Blocks;
import dev.rafter.model.ConstructedGpus;
import dev.rafter.model.Gpu;
import dev.rafter.model.Inspection;
import dev.rafter.model.KernelInfo;
import dev.rafter.model.Precision;
import dev.rafter.model.Source;
import dev.rafter.text.Problem;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** All that is decided before a compiler sees the file. */
class CudaInspectorTest {
    static final Gpu CARD = ConstructedGpus.card().gpu();

    static final String SAXPY = """
            __global__ void saxpy(int n, float a, const float *x, float *y) {
                int i = blockIdx.x * blockDim.x + threadIdx.x;
                if (i < n) y[i] = a * x[i] + y[i];
            }
            """;

    @Test
    void aBareKernelGetsASizeAndIsToldWhatWasAssumed() {
        Inspection inspection = inspect(SAXPY);

        assertThat(inspection.errors()).isEmpty();
        assertThat(inspection.parameters())
                .extracting(KernelInfo.Parameter::name)
                .containsExactly("n");
        assertThat(inspection.diagnostics())
                .singleElement()
                .satisfies(remark -> assertThat(remark.message())
                        .contains("sets them: n, block.")
                        .endsWith("rafter: a = 0.5; x[n]; y[n]; threads = n"));
        Layout layout = layout(SAXPY, Map.of("n", "1000"));
        assertThat(layout.grid()).isEqualTo(Extent.of(4));
        assertThat(layout.arguments()).startsWith(1000, 0.5f);
        assertThat(layout.flops()).isNull();
    }

    @Test
    void whatWasAssumedCanBePastedIntoTheFile() {
        String remark = inspect(SAXPY).diagnostics().getFirst().message();

        assertThat(inspect(remark.substring(remark.indexOf("//")) + "\n" + SAXPY)
                        .diagnostics())
                .singleElement()
                .satisfies(left -> assertThat(left.message()).endsWith("sets them: n, block."));
    }

    @Test
    void noBreakSpacesFromASlideAreSpaces() {
        assertThat(layout(SAXPY.replace(' ', '\u00A0'), Map.of()).program())
                .isEqualTo(layout(SAXPY, Map.of()).program());
    }

    @Test
    void declarationsIgnoreCaseAndSpacingAndAParameterOverridesACount() {
        String source =
                "/* RAFTER : N=1<<10, A : 2 */\r\n//rafter:X [ 2*n ], y[n] = i; Flops=2*N // two each\r\n// rafter: bytes = n*SIZEOF( float )\r\n"
                        + SAXPY;

        Layout layout = layout(source, Map.of("bytes", "12*n"));

        assertThat(inspect(source).parameters())
                .containsExactly(new KernelInfo.Parameter("n", 1024, 1, Integer.MAX_VALUE));
        assertThat(layout.arrays()).extracting(Layout.Array::length).containsExactly(2048L, 1024L);
        assertThat(layout.arrays().getLast().initial().applyAsDouble(5)).isEqualTo(5);
        assertThat(List.of(layout.flops(), layout.bytes())).containsExactly(2048.0, 12288.0);
        assertThat(layout.precision()).isEqualTo(Precision.FP32);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a = 2,5                    | has a comma
            flops = 2*m                | “m” has no value
            flop = 2*n                 | Nothing uses “flop”
            z[n]                       | no array “z”
            x = n                      | x is an array
            n = 1<<40                  | must be from -2147483648 to 2147483647
            x[n - n]                   | x must be from 1
            threads = 1,000            | without separators
            threads = n; grid = 4      | not both
            block = 64, 64             | at most 1024
            block = 8; BLOCK = 8       | twice
            p = q; q = p; flops = p    | defined by itself
            threads = blocks           | defined by itself
            kernel = daxpy             | no kernel “daxpy”
            precision = half           | not “half”
            bytes = -1                 | bytes must be from 1
            threads n                  | no declaration
            """)
    void aMistakeIsAnErrorAtItsLine(String declaration, String cause) {
        assertThat(inspect("// y = a*x + y\n// rafter: " + declaration + "\n" + SAXPY)
                        .errors())
                .singleElement()
                .satisfies(error -> {
                    assertThat(error.message()).contains(cause);
                    assertThat(error.line()).isEqualTo(2);
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            __global__ void k(float **a) {}                                      | cannot be passed
            __global__ void k(Matrix a) {}                                       | cannot be passed
            __global__ void k(float *a, int rows, int cols) {}                   | value of rows
            __global__ void k(float *a) { __shared__ float s[64]; }              | depends on the block
            __global__ void k(float *a) { extern __shared__ float s[]; }         | bytes of this shared
            __global__ void k(float *a) { a[threadIdx.z] = 1; }                  | one or two dimensions
            template <int W> __global__ void k(float *a) {}                      | template
            __global__ void j() {} __global__ void k() {}                        | several kernels: j, k
            __constant__ float m[3]; __global__ void k(float *a) { *a = m[0]; }  | nothing would fill
            __global__ void k(float *a) { if (a) {}                              | never closed
            """)
    void whatCannotBeGuessedIsAskedForAtItsLine(String code, String cause) {
        assertThat(inspect("\n" + code).errors()).singleElement().satisfies(error -> {
            assertThat(error.message()).contains(cause);
            assertThat(error.line()).isEqualTo(2);
        });
    }

    @Test
    void aSizeBeyondTheDevicesMemoryIsRefusedAtItsLine() {
        Layout layout = layout("\n// rafter: x[1e13]\n" + SAXPY, Map.of());

        assertThatThrownBy(() -> layout.requireRoom(CARD))
                .hasMessageContaining("The array x needs")
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.line()).isEqualTo(2));
    }

    @Test
    void theBlockIsTunedOnlyWhereTheKernelCanFollowIt() {
        String tiled = "#define TILE 16\n// rafter: block = TILE, TILE\n" + SAXPY;
        String dynamic =
                "// rafter: shared = 4 * block\n" + SAXPY.replace("int i", "extern __shared__ float s[]; int i");

        assertThat(inspect(SAXPY).blocks()).isEqualTo(new Blocks(256, 1, 1024, false));
        assertThat(inspect(dynamic).blocks()).isEqualTo(new Blocks(256, 32, 1024, true));
        assertThat(inspect("// rafter: block = 16x4\n" + SAXPY).blocks()).isEqualTo(new Blocks(64, 16, 1024, false));
        assertThat(inspect(tiled).blocks()).isEqualTo(new Blocks(256, 256, 256, false));
        assertThat(inspect("// rafter: grid = (n + 127) / 128; block = 128\n" + SAXPY)
                        .blocks())
                .isEqualTo(new Blocks(128, 128, 128, false));
    }

    @Test
    void aNameInCapitalsThatTheCodeLacksIsAParameterAndAMacro() {
        String source = "// rafter: EACH = 4; threads = n / EACH\n" + SAXPY.replace("a * x", "EACH * BLOCK * x");

        assertThat(layout(source, Map.of("each", "8", "block", "64")).program().constants())
                .isEqualTo(Map.of("EACH", 8, "BLOCK", 64));
        assertThat(inspect("#define EACH 2\n" + source).errors())
                .singleElement()
                .matches(error -> error.message().contains("from line 1"));
    }

    @Test
    void hostCodeIsLeftOutAndEveryLineKeepsItsNumber() {
        String source = """
                #include <stdio.h>
                #define N (1 << 10)
                #define CHECK(call) do { report(call); } while (0)
                using namespace std;
                float *y;
                void report(cudaError_t status) { puts("} // {"); }
                __device__ float twice(float v) { return 2 * v; }
                extern "C" {
                static __global__ void k(float *y) { y[threadIdx.x] = twice(N); }
                }
                int main() { k<<<1, N>>>(y); putchar('}'); }
                """;

        Layout layout = layout(source, Map.of());

        assertThat(layout.arrays().getFirst().length()).isEqualTo(1024);
        assertThat(layout.program().text().lines().map(line -> line.strip().replaceAll(" +", " ")))
                .containsExactly(
                        "",
                        "#define N (1 << 10)",
                        "#define CHECK(call) do { report(call); } while (0)",
                        "",
                        "",
                        "",
                        "__device__ float twice(float v) { return 2 * v; }",
                        "",
                        "extern \"C\" __global__ void k(float *y) { y[threadIdx.x] = twice(N); }",
                        "",
                        "");
    }

    @Property(seed = "1", tries = 400)
    void anyTextGivesAKernelOrErrorsWithinTheFile(@ForAll("pieces") List<String> pieces) {
        String text = String.join(" ", pieces);

        Inspection inspection = inspect(text);

        assertThat(inspection.form() == null).isEqualTo(!inspection.errors().isEmpty());
        assertThat(inspection.diagnostics()).allMatch(each -> each.line() <= text.split("\n", -1).length);
    }

    @Provide
    Arbitrary<List<String>> pieces() {
        return Arbitraries.of(
                        "\n",
                        "\n// rafter:",
                        SAXPY,
                        "__global__ void k(",
                        "int n",
                        "float *x",
                        ",",
                        ")",
                        "{",
                        "}",
                        ";",
                        "\"",
                        "/*",
                        "*/",
                        "\n#define N",
                        "n =",
                        "x[",
                        "]",
                        "block =",
                        "grid =",
                        "n",
                        "N",
                        "blocks",
                        "0",
                        "8",
                        "const",
                        "struct",
                        "=",
                        "😀")
                .list()
                .ofMaxSize(12);
    }

    static Inspection inspect(String text) {
        return CudaInspector.inspect(new Source("k.cu", text), CARD, _ -> {});
    }

    static Layout layout(String text, Map<String, String> params) {
        return Layout.of(OwnKernel.of(new Source("k.cu", text), CARD), "k.cu", params);
    }
}
