// C = A·B for n × n matrices, with one thread for each entry of C.
//
// Rafter fills the arrays, launches the kernel and times it. These lines tell it how:
// rafter: n = 512
// rafter: a[n * n], b[n * n], c[n * n]
// rafter: threads = n, n; block = 32, 8
//
// It cannot count on a GPU, so declare the work. The bytes are the least that must move:
// each matrix once.
// rafter: flops = 2 * n^3
// rafter: bytes = 3 * n^2 * sizeof(float)

__global__ void matmul(int n, const float *a, const float *b, float *c)
{
    int col = blockIdx.x * blockDim.x + threadIdx.x;
    int row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < n && col < n) {
        float sum = 0;
        for (int k = 0; k < n; k++) {
            sum += a[row * n + k] * b[k * n + col];
        }
        c[row * n + col] = sum;
    }
}
