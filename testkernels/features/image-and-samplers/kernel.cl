/* Images and samplers pass through a helper with a barrier, after a guard. */
__constant sampler_t EXACT = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST;

int mirrored(__read_only image2d_t image, sampler_t sampler, __local int *t, int2 at)
{
    t[get_local_id(0)] = read_imagei(image, sampler, at).x;
    barrier(CLK_LOCAL_MEM_FENCE);
    int value = t[3 - get_local_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    return value;
}

__kernel void k(__global int *out, __read_only image2d_t image, sampler_t given)
{
    __local int t[4];
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (read_imagei(image, EXACT, (int2)(0, at.y)).x > 16) return;
    const sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
    out[4 * at.y + at.x] = mirrored(image, given, t, at) + read_imagei(image, edge, (int2)(9, 0)).y;
}
