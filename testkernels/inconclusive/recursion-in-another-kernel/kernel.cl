/* A kernel that cannot be checked does not spoil the others in its file. */
void descend(int depth)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    if (depth > 0) descend(depth - 1);
}

__kernel void recursive(__global int *out)
{
    descend(get_local_id(0));
}

__kernel void plain(__global int *out)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = 2;
}
