/* A builtin with uniform-looking results writes a varying value through a pointer. */
__kernel void k(__global int *out, int n)
{
    int l = get_local_id(0);
    float whole = n;
    (void)modf(l * 0.25f, &whole);
    if (whole < 1.0f)
        barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 1;
}
