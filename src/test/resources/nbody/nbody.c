// The algorithm of nbody:threads, for NbodyBenchmark. Usage: nbody BODIES N THREADS
// BODIES holds all x, then all y, z and masses, as doubles. It prints the median seconds and the mean acceleration.
#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>

#define SOFTENING 0.01
enum { WARM_UP = 5, SAMPLES = 41 };

// Not static, so that the compiler cannot merge the repeated calls.
__attribute__((noinline)) void pull(int n, const double *restrict bodies, double *restrict a) {
    const double *x = bodies, *y = x + n, *z = y + n, *mass = z + n;
#pragma omp parallel for schedule(static)
    for (int i = 0; i < n; i++) {
        double sumX = 0, sumY = 0, sumZ = 0;
#pragma omp simd reduction(+ : sumX, sumY, sumZ)
        for (int j = 0; j < n; j++) {
            double dx = x[j] - x[i], dy = y[j] - y[i], dz = z[j] - z[i];
            double r2 = dx * dx + dy * dy + dz * dz + SOFTENING;
            double strength = mass[j] / (r2 * sqrt(r2));
            sumX += dx * strength;
            sumY += dy * strength;
            sumZ += dz * strength;
        }
        a[i] = sumX;
        a[n + i] = sumY;
        a[2 * n + i] = sumZ;
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    size_t n = atoi(argv[2]);
    omp_set_num_threads(atoi(argv[3]));
    double *bodies = aligned_alloc(64, 64 * n), *a = malloc(3 * n * sizeof *a);
    FILE *file = fopen(argv[1], "rb");
    if (!bodies || !a || !file || fread(bodies, sizeof *bodies, 4 * n, file) != 4 * n) return 1;

    double seconds[SAMPLES];
    for (int call = -WARM_UP; call < SAMPLES; call++) {
        double start = omp_get_wtime();
        pull(n, bodies, a);
        if (call >= 0) seconds[call] = omp_get_wtime() - start;
    }
    qsort(seconds, SAMPLES, sizeof *seconds, ascending);

    double magnitudes = 0;
    for (size_t i = 0; i < n; i++) magnitudes += sqrt(a[i] * a[i] + a[n + i] * a[n + i] + a[2 * n + i] * a[2 * n + i]);
    printf("%.17g %.17g\n", seconds[SAMPLES / 2], magnitudes / n);
}
