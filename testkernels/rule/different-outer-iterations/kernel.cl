/* The inner iteration is the same; the iteration of the loop around the call is not. */
void rounds(void)
{
    for (int j = 0; j < 2; j++)
        barrier(CLK_LOCAL_MEM_FENCE);
}

__kernel void k(__global int *out, __global const int *turn)
{
    for (int i = 0; i < 3; i++)
        if (i == turn[get_global_id(0) / 4])
            rounds();
    out[get_global_id(0)] = 1;
}
