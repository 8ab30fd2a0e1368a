// NPB MG: V-cycles of multigrid on a periodic cube. Each level is an array of its own, with
// 2^level points a side, so an index wraps round by a mask and no border needs copying.
//
// Every operator weighs 27 points: the centre, 6 faces, 12 edges and 8 corners. Seen plane by
// plane, it needs only three numbers from each of three planes. A thread walks down a column and
// keeps the last two planes' parts in registers, so a point costs 9 loads in place of 27.
// Neighbouring threads have neighbouring columns, and L1 serves the loads that they share.
//
// firstBlock is 0 unless the host cuts a long launch into parts, to keep the display alive.

// A point of a plane, the sum of the four beside it, and the sum of the four on its diagonals.
typedef struct { double centre, sides, diagonals; } ring;

__device__ __forceinline__ int at(int level, int i, int j, int k)
{
    int mask = (1 << level) - 1;
    return (((k & mask) << level | (j & mask)) << level) | (i & mask);
}

__device__ __forceinline__ ring around(const double *__restrict__ grid, int level, int i, int j, int k)
{
    ring found;
    found.centre = grid[at(level, i, j, k)];
    found.sides = grid[at(level, i - 1, j, k)] + grid[at(level, i + 1, j, k)]
        + grid[at(level, i, j - 1, k)] + grid[at(level, i, j + 1, k)];
    found.diagonals = grid[at(level, i - 1, j - 1, k)] + grid[at(level, i + 1, j - 1, k)]
        + grid[at(level, i - 1, j + 1, k)] + grid[at(level, i + 1, j + 1, k)];
    return found;
}

__device__ __forceinline__ double weigh(ring plane, double centre, double side, double diagonal)
{
    return centre * plane.centre + side * plane.sides + diagonal * plane.diagonals;
}

// out = base + W·in, for the `depth` points of one thread's column. out and base may be one array.
__device__ __forceinline__ void addStencil(
    double *out, const double *base, const double *__restrict__ in,
    double centre, double face, double edge, double corner, int level, int depth, int column)
{
    int i = column, j = column >> level, top = (column >> 2 * level) * depth;
    if (top >= 1 << level) return;

    // To the points of the next plane and the last, a plane's centre is a face, and so on outwards.
    double fromLast = weigh(around(in, level, i, j, top - 1), face, edge, corner);
    ring plane = around(in, level, i, j, top);
    double toNeighbours = weigh(plane, face, edge, corner);
    #pragma unroll 2
    for (int k = top; k < top + depth; k++) {
        double sum = fromLast + weigh(plane, centre, face, edge);
        fromLast = toNeighbours;
        plane = around(in, level, i, j, k + 1);
        toNeighbours = weigh(plane, face, edge, corner);
        out[at(level, i, j, k)] = base[at(level, i, j, k)] + sum + toNeighbours;
    }
}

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

// r = v − A·u. The weights are those of −A.
extern "C" __global__ void __launch_bounds__(1024) residual(
    double *r, const double *v, const double *__restrict__ u,
    double centre, double face, double edge, double corner, int level, int depth, int firstBlock)
{
    addStencil(r, v, u, centre, face, edge, corner, level, depth, (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x);
}

// u += S·r.
extern "C" __global__ void __launch_bounds__(1024) smoothen(
    double *u, const double *__restrict__ r,
    double centre, double face, double edge, double corner, int level, int depth, int firstBlock)
{
    addStencil(u, u, r, centre, face, edge, corner, level, depth, (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x);
}

// A thread for each point of the coarse level. Point (I, J, K) lies on fine point (2I+1, 2J+1, 2K+1).
extern "C" __global__ void __launch_bounds__(1024) coarsen(
    double *__restrict__ coarse, const double *__restrict__ fine, int level, int firstBlock)
{
    int point = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (point >= 1 << 3 * level) return;

    int i = 2 * point + 1, j = 2 * (point >> level) + 1, k = 2 * (point >> 2 * level) + 1;
    coarse[point] = weigh(around(fine, level + 1, i, j, k - 1), 0.25, 0.125, 0.0625)
        + weigh(around(fine, level + 1, i, j, k), 0.5, 0.25, 0.125)
        + weigh(around(fine, level + 1, i, j, k + 1), 0.25, 0.125, 0.0625);
}

// The two coarse points on either side of fine point i. If it lies on one, that one counts twice.
__device__ __forceinline__ double alongX(const double *__restrict__ coarse, int level, int i, int j, int k)
{
    return coarse[at(level, (i - 1) >> 1, j, k)] + coarse[at(level, i >> 1, j, k)];
}

// fine += Q·coarse. A thread takes one i, so that its accesses are coalesced, and the two j and the
// two k that lie between the same coarse points.
extern "C" __global__ void __launch_bounds__(1024) prolong(
    double *__restrict__ fine, const double *__restrict__ coarse, int level, int firstBlock)
{
    int quad = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (quad >= 2 << 3 * level) return;

    int i = quad, j = quad >> (level + 1), k = quad >> (2 * level + 1);
    double on = alongX(coarse, level, i, j, k);
    double backJ = on + alongX(coarse, level, i, j - 1, k);
    double backK = alongX(coarse, level, i, j, k - 1);
    double backBoth = backJ + backK + alongX(coarse, level, i, j - 1, k - 1);
    fine[at(level + 1, i, 2 * j + 1, 2 * k + 1)] += 0.5 * on;
    fine[at(level + 1, i, 2 * j, 2 * k + 1)] += 0.25 * backJ;
    fine[at(level + 1, i, 2 * j + 1, 2 * k)] += 0.25 * (on + backK);
    fine[at(level + 1, i, 2 * j, 2 * k)] += 0.125 * backBoth;
}

extern "C" __global__ void clear(double *grid, int points, int firstBlock)
{
    int i = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < points) grid[i] = 0;
}

// Each block leaves the sum of the squares of its stretch.
extern "C" __global__ void squares(double *partials, const double *r, int stretch, int firstBlock)
{
    extern __shared__ double part[];
    int block = firstBlock + blockIdx.x, threads = blockDim.x;
    double own = 0;
    #pragma unroll 4
    for (int i = threadIdx.x; i < stretch; i += threads) {
        double value = r[block * stretch + i];
        own += value * value;
    }
    sumInto(partials + block, part, own);
}

// One block adds up those sums.
extern "C" __global__ void total(double *totals, const double *partials, int count)
{
    extern __shared__ double part[];
    double own = 0;
    for (int i = threadIdx.x; i < count; i += blockDim.x) own += partials[blockIdx.x * count + i];
    sumInto(totals + blockIdx.x, part, own);
}

// precision: fp64
