// NPB IS: each of ten rounds changes two keys, and finds for every value how many keys are less.
//
// That is a histogram and its running sum. A running sum looks serial, but is made in three launches:
//
//   total   the sum of each stretch of the counts
//   scan    the running sum of those, by one block, which says where each stretch starts
//   scan    the running sum of each stretch, from its start
//
// firstBlock is 0 unless the host cuts a long launch into parts, to keep the display alive.

#define ROUNDS 10
#define TESTS 5

// Adds up one number from each thread. Every round folds the upper half of what is left onto the
// lower. The middle one of an odd count stays as it is, so a block can have any size.
__device__ void sumInto(int *sum, SHARED int *part, int own)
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

// Empties the histogram. The first threads also set the keys that any round changes to what they
// are in this one, so that the benchmark can start again at round 1.
extern "C" __global__ void clear(int *counts, int *keys, const int *drawn, int limit, int now, int firstBlock)
{
    int i = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < limit) counts[i] = 0;
    if (i < ROUNDS) {
        int changedIn = i + 1;
        keys[changedIn] = changedIn <= now ? changedIn : drawn[changedIn];
        keys[changedIn + ROUNDS] = changedIn <= now ? limit - changedIn : drawn[changedIn + ROUNDS];
    }
}

// The keys are read in order, but land anywhere. Two threads may meet at one count, so the addition
// is atomic. No thread waits for its result, and L2 carries it out.
extern "C" __global__ void count(int *counts, const int *keys, int n, int firstBlock)
{
    int i = (firstBlock + blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < n) atomicAdd(&counts[keys[i]], 1);
}

extern "C" __global__ void total(int *totals, const int *counts, int stretch)
{
    extern __shared__ int part[];
    int own = 0;
    for (int j = threadIdx.x; j < stretch; j += blockDim.x) own += counts[blockIdx.x * stretch + j];
    sumInto(totals + blockIdx.x, part, own);
}

// Each element of a block's stretch gets the block's start, plus all the elements before it.
extern "C" __global__ void __launch_bounds__(1024) scan(int *ranks, const int *counts, const int *starts, int stretch)
{
    extern __shared__ int part[]; // one for each thread, and then the stretch
    int t = threadIdx.x, threads = blockDim.x, first = blockIdx.x * stretch;
    SHARED int *tile = part + threads;
    for (int e = t; e < stretch; e += threads) tile[e] = counts[first + e];
    __syncthreads();

    // Each thread sums a run of its own. Runs of an odd length start in different banks.
    int each = (stretch + threads - 1) / threads | 1, from = t * each, to = min(stretch, from + each);
    int own = 0;
    for (int k = from; k < to; k++) own += tile[k];

    // With each round, a thread's sum reaches twice as far back.
    int reached = own;
    for (int gap = 1; gap < threads; gap *= 2) {
        part[t] = reached;
        __syncthreads();
        if (t >= gap) reached += part[t - gap];
        __syncthreads();
    }

    int before = starts[blockIdx.x] + reached - own;
    for (int m = from; m < to; m++) {
        int here = tile[m];
        tile[m] = before;
        before += here;
    }
    __syncthreads();
    for (int f = t; f < stretch; f += threads) ranks[first + f] = tile[f];
}

// Notes the ranks that the benchmark checks in this round.
extern "C" __global__ void note(int *tested, const int *ranks, const int *keys, const int *positions, int now)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < TESTS) tested[(now - 1) * TESTS + i] = ranks[keys[positions[i]]];
}

// precision: fp32
