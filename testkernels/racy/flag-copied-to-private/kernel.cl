/* The flag is copied to a private variable, but with no barrier before its reset. */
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
        again = changed * 2;
    } while (again > 0);
    out[get_global_id(0)] = passes;
}
