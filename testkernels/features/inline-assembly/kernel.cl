/* The output of an assembly statement must not be taken for uniform. */
__kernel void k(__global int *out, int n)
{
    int copy = n;
    __asm__ volatile("" : "=r"(copy) : "0"((int)get_local_id(0)) : "memory");
    if (copy < 3)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = copy;
}
