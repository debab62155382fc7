/* A barrier stands between the read of the flag and its reset. */
int is_set(__local const int *flag) { return *flag != 0; }

__kernel void k(__global int *out)
{
    __local int changed;
    int l = get_local_id(0), passes = 0, again;
    do {
        if (l == 0) changed = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (l == 5 && passes < 2) changed = 1;
        passes++;
        barrier(CLK_LOCAL_MEM_FENCE);
        again = is_set(&changed);
        barrier(CLK_LOCAL_MEM_FENCE);
    } while (again);
    out[get_global_id(0)] = passes;
}
