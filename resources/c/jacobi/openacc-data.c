// One Jacobi sweep with OpenACC, inside a data region.
//
// The region opens once, before all the timed sweeps, and closes after them. In between, the grids
// stay in the GPU's memory: "present" says that they are there, so a sweep copies nothing.
// A solver that sweeps a thousand times pays for the bus once.
//
// With no GPU there is nothing to copy, and gcc runs all of this on one CPU thread.

void enter(int n, const double *restrict grid, double *restrict next)
{
    long size = (n + 2L) * (n + 2);
    #pragma acc enter data copyin(grid[0:size], next[0:size])
}

void jacobi(int n, const double *restrict grid, double *restrict next)
{
    long pitch = n + 2, size = pitch * pitch;
    #pragma acc parallel loop gang present(grid[0:size], next[0:size])
    for (long i = 1; i <= n; i++) {
        #pragma acc loop vector
        for (long j = 1; j <= n; j++) {
            long at = i * pitch + j;
            next[at] = 0.25 * (grid[at - pitch] + grid[at + pitch] + grid[at - 1] + grid[at + 1]);
        }
    }
}

void leave(int n, const double *restrict grid, double *restrict next)
{
    long size = (n + 2L) * (n + 2);
    #pragma acc exit data delete(grid[0:size]) copyout(next[0:size])
}
