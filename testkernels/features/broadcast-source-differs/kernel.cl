/* Every item must name the same source of a broadcast. */
__kernel void k(__global int *out)
{
    int l = get_local_id(0);
    out[get_global_id(0)] = work_group_broadcast(l, l ^ 1);
}
