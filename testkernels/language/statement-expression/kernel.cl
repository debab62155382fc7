/* A statement expression with barriers, in one arm of ?:. */
#define FROM_NEIGHBOUR(value) ({ \
    t[l] = (value); \
    barrier(CLK_LOCAL_MEM_FENCE); \
    int got = t[l ^ 1]; \
    barrier(CLK_LOCAL_MEM_FENCE); \
    got; })

__kernel void k(__global int *out, int n)
{
    __local int t[8];
    int l = get_local_id(0);
    int v = l < n ? 1 + FROM_NEIGHBOUR(10 * l) : 0;
    out[l] = ({ int twice = 2 * v; twice; });
}
