/* Only the device knows the type of native_sqrt's result. */
#define LARGER(a, b) ({ __typeof__(a) x = (a), y = (b); barrier(CLK_LOCAL_MEM_FENCE); x > y ? x : y; })

__kernel void k(__global int *out)
{
    int l = get_local_id(0);
    out[l] = LARGER(native_sqrt((float)out[l]), 3) + 0.25f;
}
