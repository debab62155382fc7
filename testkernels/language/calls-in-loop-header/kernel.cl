/* Barriers in the three parts of a for loop, and in an index and a switch. */
int wait_then(int value)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    return value;
}

__kernel void k(__global int *out)
{
    int l = get_local_id(0), sum = 0;
    for (int i = wait_then(0); i < wait_then(3); i += wait_then(1)) {
        if (i == l) continue;
        sum += i + 1;
    }
    switch (wait_then(l & 1)) {
    case 1: sum = -sum;
    }
    out[wait_then(l)] = sum;
}
