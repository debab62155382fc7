/* printf takes any arguments, and its text is not code. */
__kernel void k(__global int *out, int verbose)
{
    int l = get_local_id(0), printed = 0;
    if (l == 0 && verbose) printf("barrier(%d); /* %v2d */ \"%s\"\n", printed++, (int2)(l), "}");
    barrier(CLK_LOCAL_MEM_FENCE);
    out[l] = printed;
}
