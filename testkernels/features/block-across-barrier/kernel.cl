/* A block takes its copy of a variable where it is declared. */
__kernel void k(__global int *out)
{
    int v = out[get_global_id(0)];
    int (^plus)(int) = ^(int x) { return x + v; };
    v = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = plus(1) + v;
}
