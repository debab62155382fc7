/* Items leave the loop at different times, and each must keep what it declared in it. */
__kernel void k(__global int *out, int debug)
{
    int l = get_local_id(0), turn = 0;
again:;
    int tens = 0;
    struct { int ones; } a = {turn + 1}, b[] = {{turn}, {turn}};
    tens += 10 * b[1].ones;
    if (debug) barrier(CLK_LOCAL_MEM_FENCE);
    if (turn++ < l) goto again;
    out[l] = tens + a.ones;
}
