/* Collectives give their results, in a loop test too, and not in the group that skips them. */
__kernel void k(__global int *out, __global const int *live)
{
    int l = get_local_id(0), left = l / 2, sum = 0;
    if (live[get_group_id(0)]) {
        while (work_group_any(left > 0)) {
            sum += work_group_scan_inclusive_add(1);
            left--;
        }
        sum += work_group_broadcast(10 * l, 3);
    }
    out[get_global_id(0)] = sum + work_group_reduce_max(l);
}
