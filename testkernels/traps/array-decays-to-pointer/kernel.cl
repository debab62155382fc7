/* The array escapes with no & in sight. */
void set(int *to, int value) { *to = value; }

__kernel void k(__global int *out, int n)
{
    int l = get_local_id(0);
    int limit[1] = {n};
    set(limit, l);
    if (limit[0] > 5)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
