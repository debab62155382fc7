/* All items jump back twice. */
__kernel void k(__global int *out, int ragged)
{
    int l = get_local_id(0), turns = 0;
again:
    turns++;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (turns < 3 + (ragged && l == 5)) goto again;
    out[get_global_id(0)] = turns;
}
