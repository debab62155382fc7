/* A uniform value stored at an index that varies makes the array vary. */
__kernel void k(__global int *out, int n)
{
    int l = get_local_id(0);
    int seen[8] = {0};
    seen[l] = n;
    if (!seen[2])
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
