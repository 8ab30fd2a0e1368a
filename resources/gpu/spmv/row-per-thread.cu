// y = A·x in compressed sparse rows, with a thread for each row. The matrix has been reordered.
//
// It is the CPU's loop, but neighbouring threads read entries that lie a whole row apart. So each of a
// warp's loads takes up to 32 sectors, and uses a little of each.
//
// firstBlock is 0 unless the host cuts a long launch into parts, to keep the display alive.

extern "C" __global__ void __launch_bounds__(1024) multiply(
    double *__restrict__ y, const int *__restrict__ start, const int *__restrict__ column,
    const double *__restrict__ value, const double *__restrict__ x, int rows, int firstBlock)
{
    int i = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < rows) {
        double sum = 0;
        int end = start[i + 1];
        for (int k = start[i]; k < end; k++) sum += value[k] * x[column[k]];
        y[i] = sum;
    }
}

// precision: fp64
