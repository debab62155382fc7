/* Item 0 may clear the count before the others have tested it. Whether they really split
   depends on the device. */
__kernel void k(__global int *out)
{
    __local int count;
    int l = get_local_id(0);
    if (l == 0) count = 3;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (count > 0) {
        if (l == 0) count = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = l;
}
