// One Jacobi sweep with OpenMP: the serial code, and one more line.
//
// The directive gives each thread a band of rows. All of them read the old grid and each writes
// its own part of the new one, so they need no lock. A point takes only four operations, so on a
// large grid the threads soon use up the memory's bandwidth, and more of them add nothing.

void jacobi(int n, const double *restrict grid, double *restrict next)
{
    long pitch = n + 2;
    #pragma omp parallel for schedule(static)
    for (long i = 1; i <= n; i++) {
        for (long j = 1; j <= n; j++) {
            long at = i * pitch + j;
            next[at] = 0.25 * (grid[at - pitch] + grid[at + pitch] + grid[at - 1] + grid[at + 1]);
        }
    }
}
