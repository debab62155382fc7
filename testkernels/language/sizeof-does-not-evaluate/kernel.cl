/* A call in sizeof, vec_step or typeof is never made. */
int wait_then(int value)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    return value;
}

__kernel void k(__global int *out)
{
    int l = get_local_id(0), v = 0;
    if (l < 3) {
        __typeof__(wait_then(l)) size = sizeof(wait_then(l));
        v = size + vec_step((int2)(wait_then(l)));
    }
    out[l] = wait_then(v);
}
