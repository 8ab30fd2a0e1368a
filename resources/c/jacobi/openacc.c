// One Jacobi sweep with OpenACC: the serial code, with directives that say which loops may run at once.
//
// A gang, which on a GPU is a block of threads, takes a row, and its vector lanes lie along it.
//
// A GPU has a memory of its own. With no data region, every sweep copies both grids there and the
// new one back: 24 bytes over the bus for the four operations of a point. That takes far longer
// than the sweep itself. With no GPU, gcc runs all of this on one CPU thread.

void jacobi(int n, const double *restrict grid, double *restrict next)
{
    long pitch = n + 2, size = pitch * pitch;
    #pragma acc parallel loop gang copyin(grid[0:size]) copy(next[0:size])
    for (long i = 1; i <= n; i++) {
        #pragma acc loop vector
        for (long j = 1; j <= n; j++) {
            long at = i * pitch + j;
            next[at] = 0.25 * (grid[at - pitch] + grid[at + pitch] + grid[at - 1] + grid[at + 1]);
        }
    }
}
