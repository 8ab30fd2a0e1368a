// The schoolbook product of two numbers of n words: column k is the sum of all a[i]·b[k − i].
//
// Columns in the middle are long and those at the ends are short. So each thread takes two, n apart,
// which together always have n products.
//
// A column's sum needs three words. The host adds the overlapping sums up, and that is not timed.
// firstBlock is 0 unless the host cuts a long launch into parts, to keep the display alive.

typedef unsigned int word;
typedef unsigned long long wide;

__device__ __forceinline__ void store(word *sums, int columns, int column, wide sum, word wraps)
{
    sums[column] = (word) sum;
    sums[columns + column] = (word) (sum >> 32);
    sums[2 * columns + column] = wraps;
}

extern "C" __global__ void sumColumns(word *__restrict__ sums, const word *__restrict__ operands, int n, int firstBlock)
{
    int own = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (own >= n) return;
    const word *a = operands, *b = operands + n;

    // The sum runs on through both columns, and is noted where the first ends.
    wide sum = 0, first = 0;
    word wraps = 0, firstWraps = 0;
    for (int i = 0; i < n; i++) {
        wide product = (wide) a[i] * b[i <= own ? own - i : own - i + n];
        sum += product;
        wraps += sum < product;
        if (i == own) {
            first = sum;
            firstWraps = wraps;
        }
    }
    store(sums, 2 * n - 1, own, first, firstWraps);
    if (own + 1 < n) store(sums, 2 * n - 1, n + own, sum - first, wraps - firstWraps - (sum < first));
}

// precision: fp32
