// One Jacobi sweep in plain C, on one thread: each point becomes the mean of its four neighbours.
// The n × n points lie inside a fixed border, row by row, so a row has n + 2 elements.
//
// The loops are those of the Java step "Row order". Here "restrict" promises that the two grids
// do not overlap, which Java cannot say, so the compiler is free to use SIMD.

void jacobi(int n, const double *restrict grid, double *restrict next)
{
    long pitch = n + 2;
    for (long i = 1; i <= n; i++) {
        for (long j = 1; j <= n; j++) {
            long at = i * pitch + j;
            next[at] = 0.25 * (grid[at - pitch] + grid[at + pitch] + grid[at - 1] + grid[at + 1]);
        }
    }
}
