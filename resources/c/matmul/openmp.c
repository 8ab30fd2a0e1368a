// C = A·B with OpenMP: the serial code, and one more line.
//
// The directive starts a team of threads and gives each a range of i. No two of them write the
// same row of C, so they need no lock. Variables declared inside the loop are private to a thread.
// Every row costs the same, so equal ranges, which "static" asks for, balance the load.

void matmul(int n, const double *restrict a, const double *restrict b, double *restrict c)
{
    #pragma omp parallel for schedule(static)
    for (long i = 0; i < n; i++) {
        for (long j = 0; j < n; j++) {
            c[i * n + j] = 0;
        }
        for (long k = 0; k < n; k++) {
            double aik = a[i * n + k];
            for (long j = 0; j < n; j++) {
                c[i * n + j] += aik * b[k * n + j];
            }
        }
    }
}
