/* The flags come from memory and differ between groups, not within one. They are evaluated
   once. */
__kernel void k(__global int *out, __global const int *wide)
{
    int evaluations = 0;
    barrier((evaluations++, wide[get_group_id(0)] ? CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE : CLK_LOCAL_MEM_FENCE));
    out[get_global_id(0)] = evaluations;
}
