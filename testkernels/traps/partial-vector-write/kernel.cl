/* Writing half of a uniform vector makes it vary, and writing the other half does not mend it. */
__kernel void k(__global int *out, int n)
{
    int l = get_local_id(0);
    int4 v = (int4)(n);
    v.hi = (int2)(l);
    v.lo = (int2)(n);
    if (v.z < 3)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
