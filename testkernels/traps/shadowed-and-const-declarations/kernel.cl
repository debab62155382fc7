/* Guarded declarations keep their scopes, their zeroes and their const members. */
typedef struct { const int low, high; } span_t;
__constant int v = 100;

__kernel void k(__global int *out, __global const int *live)
{
    int sum = v;
    if (live[get_group_id(0)]) {
        const int v = get_local_id(0);
        for (int i = 0; i < 2; i++) {
            int counts[3] = {v};
            const span_t span = {.high = v + i};
            barrier(CLK_LOCAL_MEM_FENCE);
            {
                const int outer = v, v = outer * 10;
                barrier(CLK_LOCAL_MEM_FENCE);
                sum += v;
            }
            sum += counts[0] + counts[2]++ + span.low + span.high;
        }
    }
    out[get_global_id(0)] = sum + v;
}
