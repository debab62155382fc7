/* Both halves reach the barrier through the same inner call, from different outer ones. */
void sync(void) { barrier(CLK_LOCAL_MEM_FENCE); }
void step(void) { sync(); }

__kernel void k(__global int *out)
{
    if (get_local_id(0) < 4)
        step();
    else
        step();
    out[get_global_id(0)] = 1;
}
