// y = a·x + y, with one thread for each element.
//
// Rafter fills the arrays, launches the kernel and times it. These lines tell it how:
// rafter: n = 1 << 24; a = 2.0
// rafter: x[n], y[n]
// rafter: threads = n; block = 256
//
// It cannot count on a GPU, so declare the work. Each element takes a multiply and an add,
// and x is read, y is read, and y is written.
// rafter: flops = 2 * n
// rafter: bytes = 3 * n * sizeof(float)

__global__ void saxpy(int n, float a, const float *x, float *y)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        y[i] = a * x[i] + y[i];
    }
}
