/* Constants that size arrays must stay constants, also where only the compiler knows their value. */
__kernel void k(__global int *out, int n)
{
    if (get_global_id(0) >= n) return;
    const int l = get_local_id(0), two = (int)2.5f, loaded = out[l];
    const int four = 8 / two, three = FLT_DIG / two;
    __local int t[four];
    int steps[three];
    for (int i = 0; i < three; i++) steps[i] = i + 1 + loaded;
    t[l] = l;
    barrier(CLK_LOCAL_MEM_FENCE);
    out[l] = t[four - 1 - l] + steps[0] + steps[1] + steps[2];
}
