/* A write to one member of a union changes the other. */
__kernel void k(__global int *out, int n)
{
    int l = get_local_id(0);
    union { int whole; uchar bytes[4]; } u = {n};
    u.bytes[0] = l;
    if (u.whole != 4)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
