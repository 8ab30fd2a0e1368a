// C = A·B with OpenACC: the serial code, with directives that say which loops may run at once.
//
// A gang, which on a GPU is a block of threads, takes a row of C. Its vector lanes lie along that
// row, so they read neighbouring elements of B. The k loop adds to one element, and stays in order.
//
// A GPU has a memory of its own. With no data region, every call copies A and B there and C back:
// 24n² bytes over the bus for 2n³ operations. With no GPU, gcc runs all of this on one CPU thread.

void matmul(int n, const double *restrict a, const double *restrict b, double *restrict c)
{
    long size = (long) n * n;
    #pragma acc parallel loop gang copyin(a[0:size], b[0:size]) copyout(c[0:size])
    for (long i = 0; i < n; i++) {
        #pragma acc loop vector
        for (long j = 0; j < n; j++) {
            c[i * n + j] = 0;
        }
        #pragma acc loop seq
        for (long k = 0; k < n; k++) {
            double aik = a[i * n + k];
            #pragma acc loop vector
            for (long j = 0; j < n; j++) {
                c[i * n + j] += aik * b[k * n + j];
            }
        }
    }
}
