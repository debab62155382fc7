/* With vector operands, &&, || and ?: evaluate everything, so all items reach every call. */
int wait_then(int value)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    return value;
}

__kernel void k(__global int *out)
{
    int l = get_local_id(0);
    int2 low = (int2)(l) < (int2)(2, 4);
    int2 both = low && (int2)(wait_then(1));
    int2 either = low.yx || (int2)(wait_then(0));
    int2 chosen = low ? (int2)(wait_then(10)) : (int2)(wait_then(20));
    out[l] = both.x + either.x + chosen.y;
}
