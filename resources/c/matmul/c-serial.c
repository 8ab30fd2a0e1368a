// C = A·B in plain C, on one thread. Each matrix is n × n, stored row by row.
//
// Row i of C is a sum of the rows of B, each scaled by one element of row i of A. Written so, the
// inner loop walks along rows and uses every cache line whole, as the Java step "Loop order" does.
//
// "restrict" promises that the matrices do not overlap. Without it, a store to C might change B,
// and the compiler would have to check for that before it used SIMD.

void matmul(int n, const double *restrict a, const double *restrict b, double *restrict c)
{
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
