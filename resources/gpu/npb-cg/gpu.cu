// NPB CG: inverse iteration, in which 25 iterations of conjugate gradients solve A·z = x.
//
// Blocks cannot wait for each other, so each statement of the method is a launch of its own:
//
//   start; ρ = r·r
//   25 times: q = A·p; p·q; update; ρ′ = r·r; direction
//   r = A·z; distance; x·z; z·z; normalise
//
// The scalars never leave the device. Each is an array of one element, which a later kernel reads,
// so the host queues all the launches and waits for none.
//
// firstBlock is 0 unless the host cuts a long launch into parts, to keep the display alive.

#define TEAM 16      // the threads that share a row of A
#define STRETCH 1024 // the elements that one block of a sum takes

// Adds up one number from each thread. Every round folds the upper half of what is left onto the
// lower. The middle one of an odd count stays as it is, so a block can have any size.
__device__ void sumInto(double *sum, SHARED double *part, double own)
{
    int t = threadIdx.x;
    part[t] = own;
    __syncthreads();
    for (int left = blockDim.x; left > 1; left = (left + 1) / 2) {
        int kept = (left + 1) / 2;
        if (t + kept < left) part[t] += part[t + kept];
        __syncthreads();
    }
    if (t == 0) sum[0] = part[0];
}

// The first guess is z = 0, which leaves all of x as the residual.
extern "C" __global__ void start(double *z, double *r, double *p, const double *x, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        double given = x[i];
        z[i] = 0;
        r[i] = given;
        p[i] = given;
    }
}

// q = A·p. With one thread a row, neighbouring threads would read addresses a whole row apart. So a
// team shares the row, and reads neighbouring entries. Only p is still read at random.
extern "C" __global__ void __launch_bounds__(1024) multiply(
    double *__restrict__ q, const int *__restrict__ rowStart, const int *__restrict__ columns,
    const double *__restrict__ values, const double *__restrict__ p, int n, int firstBlock)
{
    extern __shared__ double part[]; // team + 1 for each row: the spare one spreads the rows over the banks
    int t = threadIdx.x, team = min(TEAM, (int) blockDim.x), rows = blockDim.x / team;
    int top = (firstBlock + blockIdx.x) * rows, row = t / team, member = t % team;
    rows = min(rows, n - top);

    if (row < rows) {
        double own = 0;
        int end = rowStart[top + row + 1];
        #pragma unroll 4
        for (int k = rowStart[top + row] + member; k < end; k += team) own += values[k] * p[columns[k]];
        part[row * (team + 1) + member] = own;
    }
    __syncthreads();

    // The first threads finish a row each, so that one warp does it for the block.
    if (t < rows) {
        double whole = 0;
        for (int m = 0; m < team; m++) whole += part[t * (team + 1) + m];
        q[top + t] = whole;
    }
}

// Each block leaves its stretch's part of a·b.
extern "C" __global__ void dotProduct(double *partials, const double *a, const double *b, int n)
{
    extern __shared__ double part[];
    int first = blockIdx.x * STRETCH, end = min(n, first + STRETCH);
    double own = 0;
    for (int i = first + threadIdx.x; i < end; i += blockDim.x) own += a[i] * b[i];
    sumInto(partials + blockIdx.x, part, own);
}

// One block adds up what the blocks of the launch before have left.
extern "C" __global__ void total(double *totals, const double *partials, int count)
{
    extern __shared__ double part[];
    double own = 0;
    for (int i = threadIdx.x; i < count; i += blockDim.x) own += partials[blockIdx.x * count + i];
    sumInto(totals + blockIdx.x, part, own);
}

// A step of α = ρ ÷ p·q along p.
extern "C" __global__ void update(
    double *z, double *r, const double *p, const double *q, const double *rho, const double *pq, int n)
{
    int j = blockIdx.x * blockDim.x + threadIdx.x;
    if (j < n) {
        double alpha = rho[0] / pq[0];
        z[j] += alpha * p[j];
        r[j] -= alpha * q[j];
    }
}

// The next direction, which is conjugate to all those before it.
extern "C" __global__ void direction(double *p, const double *r, const double *rho, const double *rhoBefore, int n)
{
    int k = blockIdx.x * blockDim.x + threadIdx.x;
    if (k < n) p[k] = r[k] + rho[0] / rhoBefore[0] * p[k];
}

// The parts of ‖x − A·z‖², once r holds A·z. The benchmark times it, though nothing depends on it.
extern "C" __global__ void squaredDistance(double *partials, const double *x, const double *r, int n)
{
    extern __shared__ double part[];
    int first = blockIdx.x * STRETCH, end = min(n, first + STRETCH);
    double own = 0;
    for (int j = first + threadIdx.x; j < end; j += blockDim.x) {
        double gap = x[j] - r[j];
        own += gap * gap;
    }
    sumInto(partials + blockIdx.x, part, own);
}

// The next x is z at length 1, and ζ is the estimate of the eigenvalue.
extern "C" __global__ void normalise(
    double *x, double *zeta, const double *z, const double *xz, const double *zz, double shift, int n)
{
    int m = blockIdx.x * blockDim.x + threadIdx.x;
    if (m < n) x[m] = z[m] / sqrt(zz[0]);
    if (m == 0) zeta[0] = shift + 1 / xz[0];
}

// precision: fp64
