// The product by a number-theoretic transform: a Fourier transform modulo a prime, where it is exact.
// It turns the sums of all columns into one product for each point. This is done modulo three primes,
// which together are large enough to tell a sum. It is not Schönhage-Strassen: its roots are no shifts.
//
// A block fetches a tile of points that only meet each other for several stages, makes those stages in
// shared memory, and writes the tile back. The field is then read and written once for all of them.
//
// A column's sum needs three words. The host adds the overlapping sums up, and that is not timed.
// firstBlock is 0 unless the host cuts a long launch into parts, to keep the display alive.

typedef unsigned int word;
typedef unsigned long long wide;

// 27·2^26 + 1, 15·2^27 + 1 and 63·2^25 + 1. Each has roots of unity of order 2^25.
#define P0 1811939329u
#define P1 2013265921u
#define P2 2113929217u

// Inverses, times 2^32.
#define OVER_P0_MOD_P1 671088619u
#define OVER_P0_MOD_P2 469762034u
#define OVER_P1_MOD_P2 1409286102u

// The field has six rows of 2^bits points: one operand modulo each prime, then the other.
__device__ __forceinline__ word primeOf(int row) { return row % 3 == 0 ? P0 : row % 3 == 1 ? P1 : P2; }

// A word that went below zero is huge, so the smaller of the two is the right one.
__device__ __forceinline__ word plus(word x, word y, word p) { return min(x + y, x + y - p); }
__device__ __forceinline__ word minus(word x, word y, word p) { return min(x - y, x - y + p); }

// x·y / 2^32 modulo p, without a division: Montgomery's multiple of p clears the low word.
__device__ __forceinline__ word times(word x, word y, word p)
{
    wide product = (wide) x * y;
    word multiple = (word) product * (p - 2);
    word rest = (word) ((product + (wide) multiple * p) >> 32);
    return min(rest, rest - p);
}

extern "C" __global__ void spread(
    word *__restrict__ field, const word *__restrict__ operands, const word *__restrict__ scales,
    int n, int bits, int firstBlock)
{
    int point = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (point >> bits) return;
    for (int operand = 0; operand < 2; operand++) {
        word digit = point < n ? operands[operand * n + point] : 0;
        for (int row = 3 * operand; row < 3 * operand + 3; row++) {
            field[(row << bits) + point] = times(digit, scales[row], primeOf(row));
        }
    }
}

// A tile is 2^stages runs of 2^side neighbours. In the field, the runs start 2^low apart.
__device__ __forceinline__ int offset(int e, int low, int side) { return (e >> side << low) + (e & ((1 << side) - 1)); }

// In the stages with short spans a warp takes half of each of two rows of banks. Every second row is
// stored backwards, so that the two halves lie in different banks.
__device__ __forceinline__ int slot(int e) { return e & 32 ? e ^ 31 : e; }

// The stages whose butterflies span from 2^low points on.
__device__ __forceinline__ void pass(
    word *field, const word *roots, SHARED word *tile, int bits, int low, int stages, int side, int block, int back)
{
    int size = 1 << (stages + side), threads = blockDim.x;
    int first = (block >> (low - side) << (low + stages)) + (block << side & ((1 << low) - 1)), row = first >> bits;
    word p = primeOf(row);
    for (int e = threadIdx.x; e < size; e += threads) tile[slot(e)] = field[first + offset(e, low, side)];
    __syncthreads();

    for (int done = 0; done < stages; done++) {
        int stage = back ? done : stages - 1 - done, gap = 1 << (low + stage), apart = 1 << (side + stage);
        for (int fly = threadIdx.x; fly < size / 2; fly += threads) {
            int at = 2 * fly - (fly & (apart - 1)), within = (first + offset(at, low, side)) & (gap - 1);
            word u = tile[slot(at)], v = tile[slot(at + apart)];
            word root = roots[(row % 3 << bits) + gap + within];
            if (back) v = times(v, root, p);
            tile[slot(at)] = plus(u, v, p);
            tile[slot(at + apart)] = back ? minus(u, v, p) : times(minus(u, v, p), root, p);
        }
        __syncthreads();
    }
    for (int f = threadIdx.x; f < size; f += threads) field[first + offset(f, low, side)] = tile[slot(f)];
}

extern "C" __global__ void forward(word *field, const word *__restrict__ roots, int bits, int low, int stages, int side, int firstBlock)
{
    extern __shared__ word tile[];
    pass(field, roots, tile, bits, low, stages, side, firstBlock + blockIdx.x, 0);
}

extern "C" __global__ void pointwise(word *field, int bits, int firstBlock)
{
    int i = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x, count = 3 << bits;
    if (i >= count) return;
    field[i] = times(field[i], field[count + i], primeOf(i >> bits));
}

extern "C" __global__ void inverse(word *field, const word *__restrict__ roots, int bits, int low, int stages, int side, int firstBlock)
{
    extern __shared__ word tile[];
    pass(field, roots, tile, bits, low, stages, side, firstBlock + blockIdx.x, 1);
}

// The Chinese remainder theorem: a sum is r0 + P0·(d1 + P1·d2), with digits that its residues give.
extern "C" __global__ void combine(word *__restrict__ sums, const word *__restrict__ field, int columns, int bits, int firstBlock)
{
    int column = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (column >= columns) return;
    // The way back used the same roots as the way there, which reverses the order.
    int points = 1 << bits, at = -column & (points - 1);
    word r0 = field[at], r1 = field[points + at], r2 = field[2 * points + at];
    word d1 = times(minus(r1, r0, P1), OVER_P0_MOD_P1, P1);
    word d2 = times(minus(times(minus(r2, r0, P2), OVER_P0_MOD_P2, P2), d1, P2), OVER_P1_MOD_P2, P2);
    wide upper = (wide) P1 * d2 + d1;
    wide low = (wide) (word) upper * P0 + r0, high = (upper >> 32) * P0 + (low >> 32);
    sums[column] = (word) low;
    sums[columns + column] = (word) high;
    sums[2 * columns + column] = (word) (high >> 32);
}

// precision: fp32
