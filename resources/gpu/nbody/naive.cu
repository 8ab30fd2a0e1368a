// The accelerations of n bodies under each other's gravity, with one body for each thread.
//
// A GPU has an instruction for 1 / sqrt, so there is no division. All the threads of a warp read the
// same other body, which one request serves. But every warp asks global memory for all the bodies:
// four loads for each 13 instructions of arithmetic.

#define SOFTENING ((real) 0.01) // keeps a close pair's force finite, and makes a body's pull on itself zero

extern "C" __global__ void nbody(real *a, const real *x, const real *y, const real *z, const real *mass, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        real xi = x[i], yi = y[i], zi = z[i];
        real sumX = 0, sumY = 0, sumZ = 0;
        for (int j = 0; j < n; j++) {
            real dx = x[j] - xi, dy = y[j] - yi, dz = z[j] - zi;
            real inverse = rsqrt(SOFTENING + dx * dx + dy * dy + dz * dz);
            real strength = mass[j] * inverse * inverse * inverse;
            sumX += dx * strength;
            sumY += dy * strength;
            sumZ += dz * strength;
        }
        a[i] = sumX;
        a[n + i] = sumY;
        a[2 * n + i] = sumZ;
    }
}
