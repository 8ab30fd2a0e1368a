// A whole program, with names that OpenCL reserves and the C++ that people write without noticing.
// rafter: kernel = dot; block = THREADS
// rafter: x[n] = i; total[1] = 0; counts[n] = 0
#include <cuda_runtime.h>
#include <stdio.h>
#include <vector>

#define N 1000
#define REAL float
const int THREADS = 64;
static constexpr float ONE = 1.0f;

struct Pair { float real, imag; };

__host__ __device__ inline float length(const REAL values[], size_t at) {
    Pair pair;
    pair.real = values[at];
    pair.imag = 0;
    return roundf(sqrtf(pair.real * pair.real + powf(pair.imag, 2)));
}

__global__ void unused(float *x) { x[0] = __shfl_down_sync(~0u, x[0], 1); }

__global__ void dot(const REAL *__restrict__ x, float *total, const int index[], uint32_t *counts, size_t n) {
    __shared__ float local[THREADS];
    int i = min(blockIdx.x * blockDim.x + threadIdx.x, 1 << 30);
    local[threadIdx.x] = i < n ? length(x, i) * ONE * float(abs(-1)) : static_cast<float>(0);
    __syncthreads();
    for (int half = THREADS / 2; half > 0; half /= 2) {
        if (threadIdx.x < half) local[threadIdx.x] += local[threadIdx.x + half];
        __syncthreads();
    }
    if (threadIdx.x == 0) atomicAdd(total, local[0]);
    if (i < n && counts[index[i]] == 0) atomicAdd(&counts[index[i]], 1);
}

int main() {
    std::vector<float> x(N);
    float *onDevice;
    cudaMalloc(&onDevice, N * sizeof(float));
    dot<<<(N + THREADS - 1) / THREADS, THREADS>>>(onDevice, nullptr, nullptr, nullptr, N);
    printf("done }\n");
}
