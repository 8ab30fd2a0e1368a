// All-pairs gravity, through tiles in shared memory.
//
// All the threads of a block need the same bodies. So each fetches one, and all work through that
// tile on the chip: a body is fetched once for the block, and no longer once for each warp. Its
// position and mass lie together there, so one load reads what took four (two in FP64).

#define SOFTENING ((real) 0.01) // keeps a close pair's force finite, and makes a body's pull on itself zero

extern "C" __global__ void nbody(real *a, const real *x, const real *y, const real *z, const real *mass, int n)
{
    extern __shared__ real4 tile[]; // one body for each thread
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int own = min(i, n - 1); // a thread beyond the last body must still come to the barriers
    real xi = x[own], yi = y[own], zi = z[own];
    real sumX = 0, sumY = 0, sumZ = 0;

    for (int first = 0; first < n; first += blockDim.x) {
        int j = first + threadIdx.x;
        if (j < n) {
            tile[threadIdx.x].x = x[j];
            tile[threadIdx.x].y = y[j];
            tile[threadIdx.x].z = z[j];
            tile[threadIdx.x].w = mass[j];
        }
        __syncthreads(); // nobody reads the tile until it is full

        int count = min((int) blockDim.x, n - first);
        for (int k = 0; k < count; k++) {
            real4 other = tile[k];
            real dx = other.x - xi, dy = other.y - yi, dz = other.z - zi;
            real inverse = rsqrt(SOFTENING + dx * dx + dy * dy + dz * dz);
            real strength = other.w * inverse * inverse * inverse;
            sumX += dx * strength;
            sumY += dy * strength;
            sumZ += dz * strength;
        }
        __syncthreads(); // nobody refills it until all have read it
    }
    if (i < n) {
        a[i] = sumX;
        a[n + i] = sumY;
        a[2 * n + i] = sumZ;
    }
}
