/* Only part of the second group calls a kernel that has a __local variable of its own. */
__kernel void rotate(__global int *out)
{
    __local int t[8];
    int l = get_local_id(0);
    t[l] = get_global_id(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = t[(l + 1) % 8];
}

__kernel void k(__global int *out, int n)
{
    if (get_global_id(0) < n)
        rotate(out);
}
