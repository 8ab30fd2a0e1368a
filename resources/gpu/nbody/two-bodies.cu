// All-pairs gravity, with two bodies in each thread's registers.
//
// A body that is read from the tile now pulls on two, which halves the loads and the loop's own
// instructions. The two sums are independent, so one can go on while the other waits for its root.
// The price is half as many threads: with few bodies, they no longer fill the GPU.

#define SOFTENING ((real) 0.01) // keeps a close pair's force finite, and makes a body's pull on itself zero
#define EACH 2

extern "C" __global__ void nbody(real *a, const real *x, const real *y, const real *z, const real *mass, int n)
{
    extern __shared__ real4 tile[]; // one body for each thread
    int start = blockIdx.x * EACH * blockDim.x + threadIdx.x;
    real xi[EACH], yi[EACH], zi[EACH], sumX[EACH], sumY[EACH], sumZ[EACH];
    #pragma unroll
    for (int b = 0; b < EACH; b++) {
        int own = min(start + b * (int) blockDim.x, n - 1); // a block apart, so that the loads coalesce
        xi[b] = x[own];
        yi[b] = y[own];
        zi[b] = z[own];
        sumX[b] = sumY[b] = sumZ[b] = 0;
    }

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
            #pragma unroll
            for (int b = 0; b < EACH; b++) {
                real dx = other.x - xi[b], dy = other.y - yi[b], dz = other.z - zi[b];
                real inverse = rsqrt(SOFTENING + dx * dx + dy * dy + dz * dz);
                real strength = other.w * inverse * inverse * inverse;
                sumX[b] += dx * strength;
                sumY[b] += dy * strength;
                sumZ[b] += dz * strength;
            }
        }
        __syncthreads(); // nobody refills it until all have read it
    }

    #pragma unroll
    for (int b = 0; b < EACH; b++) {
        int i = start + b * blockDim.x;
        if (i < n) {
            a[i] = sumX[b];
            a[n + i] = sumY[b];
            a[2 * n + i] = sumZ[b];
        }
    }
}
