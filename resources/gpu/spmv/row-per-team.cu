// A team of threads shares each row, and reads neighbouring entries. The host sizes the team by the
// average row: a whole warp for long rows, and a part of one for short rows.
//
// The price is idle threads. A row seldom fills its team's last round, and adding up the team's sums in
// shared memory occupies half of it, then a quarter, and so on.

extern "C" __global__ void __launch_bounds__(1024) multiply(
    double *__restrict__ y, const int *__restrict__ start, const int *__restrict__ column,
    const double *__restrict__ value, const double *__restrict__ x, int rows, int team, int firstBlock)
{
    extern __shared__ double part[]; // one for each thread
    int t = threadIdx.x, member = t % team;
    int i = (firstBlock + blockIdx.x) * (blockDim.x / team) + t / team;

    double sum = 0;
    if (i < rows) {
        int end = start[i + 1];
        for (int k = start[i] + member; k < end; k += team) sum += value[k] * x[column[k]];
        part[t] = sum;
    }
    for (int gap = team / 2; gap > 0; gap /= 2) {
        __syncthreads();
        if (i < rows && member < gap) part[t] = (sum += part[t + gap]);
    }
    if (i < rows && member == 0) y[i] = sum;
}

// precision: fp64
