// A thread for each row again, but the matrix is stored as a warp reads it. A slice of 32 rows holds the
// first entry of each row side by side, then the second of each, and so on. Short rows are padded with
// zeros, so a warp's threads read neighbouring addresses, finish together and need no shared memory.
//
// Padding costs bytes. A slice is never more than twice the size of its rows, and what a far longer row
// has beyond that is kept apart, in compressed sparse rows. Most matrices have no such rest.

#define SLICE 32

extern "C" __global__ void __launch_bounds__(1024) multiply(
    double *__restrict__ y, const int *__restrict__ sliceStart, const int *__restrict__ restStart,
    const int *__restrict__ column, const double *__restrict__ value, const double *__restrict__ x,
    int rows, int firstBlock)
{
    int i = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < rows) {
        double sum = 0;
        int end = sliceStart[i / SLICE + 1];
        for (int k = sliceStart[i / SLICE] + i % SLICE; k < end; k += SLICE) sum += value[k] * x[column[k]];

        end = restStart[i + 1];
        for (int r = restStart[i]; r < end; r++) sum += value[r] * x[column[r]];
        y[i] = sum;
    }
}

// precision: fp64
