/* The loops of the Java kernels in this folder, for cachegrind. Usage: twins KERNEL SIZE TIMES
 * Build with -O1, which neither reorders the loops nor merges warm() with counted(). */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define INLINED static inline __attribute__((always_inline))

enum kernel { TRIAD, COLUMNS, MULTIPLY, STENCIL, TRANSPOSE, GATHER, PARTICLES, KERNELS };
static const char *const NAMES[] = {"Triad", "Columns", "Multiply", "Stencil", "Transpose", "Gather", "Particles"};

enum { HEADER_BYTES = 16 };

struct particle {
    char header[HEADER_BYTES];
    double x, y, z, mass;
};

volatile double total;

/* The arrays lie end to end, each behind a header, as they do in the JVM's heap. */
INLINED void run(enum kernel kernel, char *heap, long n, long length, int times) {
    double *a = (double *) (heap + HEADER_BYTES);
    double *b = a + length + HEADER_BYTES / sizeof(double);
    double *c = b + length + HEADER_BYTES / sizeof(double);
    uint32_t *references = (uint32_t *) a;
    uint64_t state = 1;
    double sum = 0;
    for (int t = 0; t < times; t++) {
        switch (kernel) {
        case TRIAD:
            for (long i = 0; i < n; i++) c[i] = a[i] + t * b[i];
            break;
        case COLUMNS:
            for (long j = 0; j < n; j++)
                for (long i = 0; i < n; i++) sum += a[i * n + j];
            break;
        case MULTIPLY:
            for (long i = 0; i < n; i++)
                for (long j = 0; j < n; j++) {
                    double dot = 0;
                    for (long k = 0; k < n; k++) dot += a[i * n + k] * b[k * n + j];
                    c[i * n + j] = dot;
                }
            break;
        case STENCIL:
            for (long i = 1; i < n - 1; i++)
                for (long j = 1; j < n - 1; j++)
                    b[i * n + j] = 0.25 * (a[(i - 1) * n + j] + a[i * n + j - 1] + a[i * n + j + 1] + a[(i + 1) * n + j]);
            break;
        case TRANSPOSE:
            for (long i = 0; i < n; i++)
                for (long j = 0; j < n; j++) b[j * n + i] = a[i * n + j];
            break;
        case GATHER:
            for (long i = 0; i < n / 2; i++) {
                state = state * 6364136223846793005u + 1442695040888963407u;
                sum += a[(state >> 32) * n >> 32];
            }
            break;
        default:
            for (long i = 0; i < n; i++) {
                struct particle *p = (struct particle *) (heap + 8 * (long) references[i]);
                sum += p->mass * (p->x * p->x + p->y * p->y + p->z * p->z);
            }
        }
    }
    total = sum;
}

/* Cachegrind reports by function, so the run that warms the caches has one of its own. */
__attribute__((noinline)) void warm(enum kernel kernel, char *heap, long n, long length) {
    run(kernel, heap, n, length, 1);
}

__attribute__((noinline)) void counted(enum kernel kernel, char *heap, long n, long length, int times) {
    run(kernel, heap, n, length, times);
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    enum kernel kernel = 0;
    while (kernel < KERNELS && strcmp(argv[1], NAMES[kernel]) != 0) kernel++;
    long n = atol(argv[2]);
    long length = kernel == TRIAD || kernel == GATHER || kernel == PARTICLES ? n : n * n;
    char *block = calloc(length + 1024, kernel == PARTICLES ? 56 : 24);
    if (kernel == KERNELS || block == NULL) return 2;
    char *heap = block + (-(uintptr_t) block & 4095);
    if (kernel == PARTICLES) {
        uint32_t *references = (uint32_t *) (heap + HEADER_BYTES);
        for (long i = 0; i < n; i++) references[i] = (HEADER_BYTES + 4 * n + 7 + i * sizeof(struct particle)) / 8;
    }
    warm(kernel, heap, n, length);
    counted(kernel, heap, n, length, atoi(argv[3]));
    return 0;
}
