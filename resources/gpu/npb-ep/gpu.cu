// NPB EP: uniform random pairs become Gaussian ones, which are summed and counted in ten rings.
//
// The random numbers form one chain, in which each is the one before times a constant. A thread
// can jump to any place in it by raising that constant to a power. So each thread takes a stretch
// of its own and keeps everything in registers. Memory is only needed to add up their results.
//
// firstBlock is 0 unless the host cuts a long launch into parts, to keep the display alive.

typedef unsigned long long word;

#define MULTIPLIER 1220703125
#define LOW_46 0x3FFFFFFFFFFF
#define TWO_TO_45 35184372088832.0
#define FIGURES 12 // Σx, Σy and the rings
#define BITS 12    // of a ring's count, so that five of them fit in a word

// The state after so many draws. A product that wraps at 64 bits still has its low 46 right.
__device__ word jump(word state, word draws)
{
    for (word power = MULTIPLIER; draws > 0; draws >>= 1, power *= power) {
        if (draws & 1) state *= power;
    }
    return state;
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

// An array of ten counts, indexed by the ring, could not stay in registers. Two words can.
extern "C" __global__ void __launch_bounds__(1024) pairs(
    double *sums, word *rings, word seed, int each, int threads, int firstBlock)
{
    int i = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (i >= threads) return;

    word state = jump(seed, 2 * (word) each * i), inner = 0, outer = 0;
    double sx = 0, sy = 0;
    for (int pair = 0; pair < each; pair++) {
        state = state * MULTIPLIER & LOW_46;
        double p = (double) state * (1 / TWO_TO_45) - 1;
        state = state * MULTIPLIER & LOW_46;
        double q = (double) state * (1 / TWO_TO_45) - 1;
        double square = p * p + q * q;
        // A fifth of the threads fail this test, and wait for the rest of their warp.
        if (square <= 1) {
            double factor = sqrt(-2 * log(square) / square), x = p * factor, y = q * factor;
            sx += x;
            sy += y;
            int ring = (int) fmax(fabs(x), fabs(y));
            if (ring < 5) inner += (word) 1 << BITS * ring;
            else outer += (word) 1 << BITS * (ring - 5);
        }
    }
    sums[i] = sx;
    sums[threads + i] = sy;
    rings[i] = inner;
    rings[threads + i] = outer;
}

// Each block adds up one figure over a stretch of the threads' results. A double holds a count exactly.
extern "C" __global__ void tally(double *partials, const double *sums, const word *rings, int stretch, int threads)
{
    extern __shared__ double part[];
    int figure = blockIdx.x % FIGURES, piece = blockIdx.x / FIGURES, ring = figure - 2;
    double own = 0;
    for (int i = piece * stretch + threadIdx.x; i < (piece + 1) * stretch; i += blockDim.x) {
        if (ring < 0) own += sums[figure * threads + i];
        else own += (int) (rings[ring / 5 * threads + i] >> BITS * (ring % 5) & ((1 << BITS) - 1));
    }
    sumInto(partials + figure * (threads / stretch) + piece, part, own);
}

// One block for each figure adds up its stretches.
extern "C" __global__ void total(double *totals, const double *partials, int count)
{
    extern __shared__ double part[];
    double own = 0;
    for (int i = threadIdx.x; i < count; i += blockDim.x) own += partials[blockIdx.x * count + i];
    sumInto(totals + blockIdx.x, part, own);
}

// precision: fp64
