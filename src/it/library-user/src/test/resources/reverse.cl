kernel void reverse(global int *data, local int *copy, int n) {
    int i = get_local_id(0);
    if (i >= n) return;
    copy[i] = data[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[i] = copy[n - 1 - i];
}
