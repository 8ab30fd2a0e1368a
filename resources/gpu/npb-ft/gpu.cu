// NPB FT: random values are transformed once. Each time step damps that spectrum and transforms it back.
//
// A transform along one axis passes over its line once for each pair of bits in its length. A block
// fetches a tile of a few neighbouring lines into shared memory, makes all the passes there, and
// writes the tile back. Global memory is then read once and written once for each axis.
//
// In the tile the lines lie side by side: point p of line l is at p·lines + l. Neighbouring threads
// do the same to neighbouring lines, so along y and z they use neighbouring addresses too.
//
// firstBlock is 0 unless the host cuts a long launch into parts, to keep the display alive.

typedef unsigned long long word;

#define MULTIPLIER 1220703125
#define LOW_46 0x3FFFFFFFFFFF
#define TWO_TO_46 70368744177664.0
#define CHECKED 1024

// The state after so many draws. A product that wraps at 64 bits still has its low 46 right.
__device__ word jump(word state, word draws)
{
    for (word power = MULTIPLIER; draws > 0; draws >>= 1, power *= power) {
        if (draws & 1) state *= power;
    }
    return state;
}

// The square of the signed frequency, along an axis of 2^bits points.
__device__ __forceinline__ int squared(int index, int bits)
{
    int n = 1 << bits, k = index & (n - 1);
    k = min(k, n - k);
    return k * k;
}

__device__ __forceinline__ double2 plus(double2 a, double2 b) { return make_double2(a.x + b.x, a.y + b.y); }
__device__ __forceinline__ double2 minus(double2 a, double2 b) { return make_double2(a.x - b.x, a.y - b.y); }

__device__ __forceinline__ double2 times(double2 a, double2 b)
{
    return make_double2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

// Swapping the two parts of every number, before and after, turns the transform into its opposite.
__device__ __forceinline__ double2 swapIf(int back, double2 a)
{
    return make_double2(back ? a.y : a.x, back ? a.x : a.y);
}

// Transforms 2^lineBits lines of 2^bits points. roots has 2^rootBits entries. out may be in.
__device__ __forceinline__ void transform(
    double2 *out, const double2 *in, const double2 *__restrict__ roots, SHARED double2 *tile,
    int first, int pointStride, int lineStride, int bits, int lineBits, int rootBits, int back)
{
    int threads = blockDim.x, size = 1 << (bits + lineBits), lineMask = (1 << lineBits) - 1;
    #pragma unroll 4
    for (int e = threadIdx.x; e < size; e += threads) {
        tile[e] = swapIf(back, in[first + (e >> lineBits) * pointStride + (e & lineMask) * lineStride]);
    }
    __syncthreads();

    // A pass splits each transform of 2^left points into four. A butterfly takes a point from each quarter.
    for (int left = bits; left >= 2; left -= 2) {
        int gap = 1 << (left - 2 + lineBits);
        for (int fly = threadIdx.x; fly < size / 4; fly += threads) {
            int within = fly & (gap - 1), at = 4 * (fly - within) + within;
            int turn = within >> lineBits << (rootBits - left);
            double2 a = tile[at], b = tile[at + gap], c = tile[at + 2 * gap], d = tile[at + 3 * gap];
            double2 evenSum = plus(a, c), evenGap = minus(a, c), oddSum = plus(b, d);
            double2 oddGap = make_double2(d.y - b.y, b.x - d.x); // i·(b − d)
            tile[at] = plus(evenSum, oddSum);
            tile[at + gap] = times(minus(evenSum, oddSum), roots[2 * turn]);
            tile[at + 2 * gap] = times(plus(evenGap, oddGap), roots[turn]);
            tile[at + 3 * gap] = times(minus(evenGap, oddGap), roots[3 * turn]);
        }
        __syncthreads();
    }

    // An odd number of bits leaves transforms of two points.
    for (int pair = threadIdx.x; pair < (bits & 1) * size / 2; pair += threads) {
        int low = 2 * pair - (pair & lineMask), high = low + lineMask + 1;
        double2 a = tile[low], b = tile[high];
        tile[low] = plus(a, b);
        tile[high] = minus(a, b);
    }
    __syncthreads();

    // The passes have left each frequency at the index whose bits are its own in reverse.
    for (int f = threadIdx.x; f < size; f += threads) {
        double2 wave = tile[__brev(f >> lineBits) >> (32 - bits) << lineBits | (f & lineMask)];
        out[first + (f >> lineBits) * pointStride + (f & lineMask) * lineStride] = swapIf(back, wave);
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

// A thread takes every so-many-th point, which coalesces the stores. `leap` carries its state from one to the next.
extern "C" __global__ void __launch_bounds__(1024) initial(
    double2 *field, double *damping, double2 *roots, word seed, word leap, double rate,
    int xBits, int yBits, int zBits, int rootBits, int threads, int firstBlock)
{
    int own = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (own >= threads) return;

    // Each root comes from its own sine and cosine: a running product would lose too many digits.
    if (own < 1 << rootBits) {
        double halfTurns = own / (double) (1 << (rootBits - 1));
        roots[own] = make_double2(cospi(halfTurns), sinpi(halfTurns));
    }
    word state = jump(seed, 2 * own + 1);
    for (int i = own; i < 1 << (xBits + yBits + zBits); i += threads) {
        double re = (double) (state & LOW_46), im = (double) (state * MULTIPLIER & LOW_46);
        field[i] = make_double2(re * (1 / TWO_TO_46), im * (1 / TWO_TO_46));
        damping[i] = exp(rate * (squared(i, xBits) + squared(i >> xBits, yBits) + squared(i >> (xBits + yBits), zBits)));
        state *= leap;
    }
}

// Along x a tile is one unbroken stretch of memory.
extern "C" __global__ void __launch_bounds__(1024) fftX(
    double2 *out, const double2 *in, const double2 *__restrict__ roots,
    int bits, int lineBits, int rootBits, int back, int firstBlock)
{
    extern __shared__ double2 tile[];
    int first = (firstBlock + blockIdx.x) << (bits + lineBits);
    transform(out, in, roots, tile, first, 1, 1 << bits, bits, lineBits, rootBits, back);
}

// Along y the points of a line lie a row apart, and the tiles of one plane come before those of the next.
extern "C" __global__ void __launch_bounds__(1024) fftY(
    double2 *field, const double2 *__restrict__ roots, int row, int bits, int lineBits, int rootBits, int back, int firstBlock)
{
    extern __shared__ double2 tile[];
    int line = (firstBlock + blockIdx.x) << lineBits, x = line & (row - 1);
    transform(field, field, roots, tile, ((line - x) << bits) + x, row, 1, bits, lineBits, rootBits, back);
}

// Along z they lie a plane apart.
extern "C" __global__ void __launch_bounds__(1024) fftZ(
    double2 *field, const double2 *__restrict__ roots, int plane, int bits, int lineBits, int rootBits, int back, int firstBlock)
{
    extern __shared__ double2 tile[];
    transform(field, field, roots, tile, (firstBlock + blockIdx.x) << lineBits, plane, 1, bits, lineBits, rootBits, back);
}

extern "C" __global__ void evolve(double2 *spectrum, const double *damping, int points, int firstBlock)
{
    int i = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < points) {
        double2 before = spectrum[i];
        double kept = damping[i];
        spectrum[i] = make_double2(kept * before.x, kept * before.y);
    }
}

// Block 0 adds up the real parts of the chosen points, and block 1 the imaginary ones.
extern "C" __global__ void checksum(double *checksums, const double *field, double scale, int nx, int ny, int nz, int time)
{
    extern __shared__ double part[];
    double own = 0;
    for (int j = threadIdx.x + 1; j <= CHECKED; j += blockDim.x) {
        int point = (j & (nx - 1)) + nx * ((3 * j & (ny - 1)) + ny * (5 * j & (nz - 1)));
        own += scale * field[2 * point + blockIdx.x];
    }
    sumInto(checksums + 2 * time + blockIdx.x, part, own);
}

// precision: fp64
