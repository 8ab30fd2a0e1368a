// C = A·B with OpenACC, inside a data region.
//
// The region opens once, before all the timed calls, and closes after them. In between, the
// matrices stay in the GPU's memory: "present" says that they are there, so a call copies nothing.
// A program that multiplies many times pays for the bus once.
//
// With no GPU there is nothing to copy, and gcc runs all of this on one CPU thread.

void enter(int n, const double *restrict a, const double *restrict b, double *restrict c)
{
    long size = (long) n * n;
    #pragma acc enter data copyin(a[0:size], b[0:size]) create(c[0:size])
}

void matmul(int n, const double *restrict a, const double *restrict b, double *restrict c)
{
    long size = (long) n * n;
    #pragma acc parallel loop gang present(a[0:size], b[0:size], c[0:size])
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

void leave(int n, const double *restrict a, const double *restrict b, double *restrict c)
{
    long size = (long) n * n;
    #pragma acc exit data delete(a[0:size], b[0:size]) copyout(c[0:size])
}
