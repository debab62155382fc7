/* The user may give variables and labels any name that a rewriter would like for itself. */
int vote(int off) { return off + 1; }

__kernel void k(__global int *out, int hits)
{
    int off = get_local_id(0), why = 2, state = 3, diverged = 4, log = 5;
    if (out[off] != 0) goto done;
    barrier(CLK_LOCAL_MEM_FENCE);
    off = vote(off) + why + state + diverged + log + hits;
done:
    out[get_local_id(0)] = off;
}
