// Each element of y becomes a weighted mean of three neighbours in x.
//
// A #define of a whole number is a parameter, which can be set and swept.
#define N 4000000

// Rafter cannot count C code, so declare the work of one call. An element takes 5 operations.
// x is read, and y counts twice, since a cache fetches a line before it writes to it.
// rafter: flops = 5 * N
// rafter: bytes = 3 * N * sizeof(double)

#include <math.h>
#include <stdlib.h>

static double *x, *y;

// Called once, and not timed.
void setup(void)
{
    x = malloc((N + 2) * sizeof *x);
    y = malloc(N * sizeof *y);
    for (long i = 0; i < N + 2; i++) {
        x[i] = sin(i);
    }
}

// Timed, many times. For threads, put "#pragma omp parallel for" above the loop.
void run(void)
{
    for (long i = 0; i < N; i++) {
        y[i] = 0.25 * x[i] + 0.5 * x[i + 1] + 0.25 * x[i + 2];
    }
}

// Optional. After one call of run, each edit must give what round 1 gave.
double result(void)
{
    double sum = 0;
    for (long i = 0; i < N; i++) {
        sum += y[i] * y[i];
    }
    return sum;
}
